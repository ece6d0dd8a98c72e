from unittest.mock import patch


def secrets_from(random):
    """A patch under which cards, draws and salts come from this generator."""
    return patch.multiple(
        "secrets", token_hex=lambda size=32: random.randbytes(size).hex(), randbits=random.getrandbits
    )
