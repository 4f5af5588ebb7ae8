"""Names that people and other sites give to hashes."""

COMMITMENTS = (
    *("serverSeedHash", "Server Seed (hashed)", "HASHEDSERVERSEED", "seed_sha256"),
    *("server-hash", "Commitment hash", "active server seed hash"),
)
MAYBE = ("hash", "SHA-256", "fairnessHash", "game_server_seed_hash", "commit")
OTHERS = (
    *("nextServerSeedHash", "next_commitment", "Previous seed hash", "clientSeedHash"),
    *("txHash", "transaction_hash", "block hash", "bet_id"),
)
