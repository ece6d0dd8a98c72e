"""Text that reaches a sentence as a plain string, listed here so that the catalogues hold it."""

import re

from inbetween_api.sentences import say

LIBRARY_MESSAGES = (
    say("This field is required."),
    say("This field may not be null."),
    say("This field may not be blank."),
    say("Not a valid string."),
    say("Must be a valid UUID."),
    say("Null characters are not allowed."),
    say("Surrogate characters are not allowed: U+{code_point:X}."),
    say("Ensure this field has no more than {max_length} characters."),
    say("Ensure this field has no more than {max_length} elements."),
    say('Method "{method}" not allowed.'),
    say("Incorrect authentication credentials."),
    say("You do not have permission to perform this action."),
    say("Not found."),
    say("Request was throttled."),
    say("Expected available in {wait} second."),
    say("Expected available in {wait} seconds."),
    say(
        "This password is too short. It must contain at least %d character.",
        "This password is too short. It must contain at least %d characters.",
        count=1,
    ),
    say("The password is too similar to the %(verbose_name)s."),
    say("This password is too common."),
    say("This password is entirely numeric."),
)
"""The ids of the messages of DRF and Django that the API can give. The libraries' own catalogues have gaps."""


def shown_name(name: str) -> str:
    """A name that the server makes up is translated, and any other is not."""
    if not (parts := re.fullmatch(r"(\w+) ([1-9][0-9]{0,8})", name)):
        return name
    number = int(parts[2])
    made_up = (
        say("Computer {number}", number=number),
        say("Guest {number}", number=number),
        say("Player {number}", number=number),
    )
    return next((each for each in made_up if each == name), name)


IDENTIFIERS = (
    # Translators: the status of a table, as in "The table is {status}".
    (say("waiting"), say("playing"), say("paused"), say("finished"), say("abandoned")),
    # Translators: the name of a game.
    (say("dashain"), say("acey_deucey"), say("red_dog")),
    # Translators: a box that a player fills in, as in "{field}: {fault}".
    (say("name"), say("username"), say("password"), say("old_password"), say("new_password"), say("recovery_code")),
    # Translators: a box that a player fills in, as in "{field}: {fault}".
    (say("amount"), say("wager"), say("post_bet"), say("direction"), say("ace"), say("seat"), say("turn")),
    # Translators: a box that a player fills in, as in "{field}: {fault}".
    (say("code"), say("turn_seconds"), say("search"), say("opponent"), say("since"), say("until")),
)
"""Those that a player would otherwise meet inside a sentence. Any other is shown as it is, for programmers."""
