"""Working a whole house out again from its records, to see that they agree."""
