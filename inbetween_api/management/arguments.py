from argparse import ArgumentTypeError
from collections.abc import Callable


def whole_number(low: int, high: int) -> Callable[[str], int]:
    def read(text: str) -> int:
        if not (text.strip().isdecimal() and low <= int(text) <= high):
            raise ArgumentTypeError(f"give a whole number from {low} to {high}, not {text!r}")
        return int(text)

    return read
