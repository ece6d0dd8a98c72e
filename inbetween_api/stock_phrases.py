"""Text that reaches a sentence as a plain string, listed here so that the catalogues hold it."""

from inbetween_api.sentences import say

# The data in these is only an example.
LIBRARY_MESSAGES = (
    say("This field is required."),
    say("This field may not be null."),
    say("This field may not be blank."),
    say("Not a valid string."),
    say("Must be a valid UUID."),
    say("Null characters are not allowed."),
    say("Surrogate characters are not allowed: {character}.", character="U+D800"),
    say("Ensure this field has no more than {count} characters.", count=40),
    say("Ensure this field has no more than {count} elements.", count=20),
    say('Method "{method}" not allowed.', method="PUT"),
    say("Incorrect authentication credentials."),
    say("You do not have permission to perform this action."),
    say("Not found."),
    say("Request was throttled."),
    say(
        "Request was throttled. Expected available in {count} second.",
        "Request was throttled. Expected available in {count} seconds.",
        count=1,
    ),
    say(
        "This password is too short. It must contain at least {count} character.",
        "This password is too short. It must contain at least {count} characters.",
        count=8,
    ),
    say("The password is too similar to the username."),
    say("This password is too common."),
    say("This password is entirely numeric."),
)
"""Those of DRF and Django that the API can give. Their own catalogues have gaps, and keep Latin digits."""

MADE_UP_NAMES = (
    say("Computer {number}", number=1),
    say("Guest {number}", number=1),
    say("Player {number}", number=1),
)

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
