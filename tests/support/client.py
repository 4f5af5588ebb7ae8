"""A player as a program, and a direct look at the database."""

import uuid
from contextlib import contextmanager

import httpx
import sqlalchemy as sa


class Player(httpx.Client):
    """A new guest, or the holder of `token`."""

    def __init__(self, url, token=None):
        super().__init__(base_url=f"{url}/api/v1", timeout=30, verify=False, trust_env=False)
        self.token = token or self.post("/players", json={"adult": True}).json()["token"]
        self.cookies.clear()
        self.headers["Authorization"] = f"Bearer {self.token}"

    def __enter__(self):
        return self

    def read(self, path, **query):
        return self.get(path, params=query).raise_for_status().json()

    def balance(self):
        return self.read("/me")["balance_cents"]

    def rotate(self, client_seed="a", **expected):
        return self.post("/seeds/rotate", json={"client_seed": client_seed, **expected})

    def deal(self, bets, key=None, table="punto-banco", **expected):
        headers = {"Idempotency-Key": key or uuid.uuid4().hex}
        return self.post(f"/tables/{table}/coups", json={"bets": bets, **expected}, headers=headers)

    def top_up(self, cents, key=None):
        headers = {"Idempotency-Key": key or uuid.uuid4().hex}
        return self.post("/top-ups", json={"amount_cents": cents}, headers=headers)

    def history(self, limit=200):
        """Every coup, oldest first."""
        page = self.read("/coups", limit=limit)
        coups = page["items"]
        while page["next"]:
            page = self.read("/coups", limit=limit, before=page["next"])
            coups += page["items"]
        return coups[::-1]


@contextmanager
def connected(database_url):
    url = database_url.replace("postgresql:", "postgresql+psycopg:")
    with sa.create_engine(url, poolclass=sa.NullPool).begin() as connection:
        yield connection


def query(database_url, sql, **parameters):
    with connected(database_url) as connection:
        result = connection.execute(sa.text(sql), parameters)
        return result.all() if result.returns_rows else None
