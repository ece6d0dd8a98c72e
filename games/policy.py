"""The access policy: who may create, read, sit at and host a table. An app adds to it with `add_rule`."""

from collections.abc import Iterable

from accounts.models import User
from games.models import Role
from games.models.game import Game


class Rule:
    """Each method returns True to allow, False to refuse, or None to abstain. One refusal overrides all other rules."""

    def may_create(self, host: User) -> bool | None:
        return None

    def may_read(self, game: Game, user: User | None) -> bool | None:
        return None

    def may_sit(self, game: Game, user: User | None) -> bool | None:
        return None

    def may_host(self, game: Game, user: User) -> bool | None:
        return None

    def name_for(self, game: Game, user: User) -> str | None:
        """The name of a player who sits down and gives none. With None, it is their account's."""
        return None


_rules: list[Rule] = []


def add_rule(rule: Rule) -> None:
    _rules.append(rule)


def may_create(host: User) -> bool:
    return _decide((rule.may_create(host) for rule in _rules), by_default=True)


def may_read(game: Game, user: User | None, *, invited: bool = False) -> bool:
    """No rule can hide a table from its own host or players. `invited` means that the user has a valid invite."""
    if game.is_member(user):
        return True
    is_watcher = user is not None and (Role.WATCHER, user.id) in game.roles
    by_default = invited or is_watcher or game.table.visibility == "public"
    return _decide((rule.may_read(game, user) for rule in _rules), by_default)


def may_sit(game: Game, user: User | None, *, invited: bool = False) -> bool:
    """Whether the user may take a seat, if one is free. No rule can admit someone who was removed."""
    if game.has_removed(user):
        return False
    is_open = game.series.has_host and (game.table.visibility == "public" or game.is_member(user))
    is_hidden = any(rule.may_read(game, user) is False for rule in _rules)
    return not is_hidden and _decide((rule.may_sit(game, user) for rule in _rules), invited or is_open)


def may_host(game: Game, user: User) -> bool:
    return _decide((rule.may_host(game, user) for rule in _rules), game.is_host(user))


def may_start(game: Game, user: User) -> bool:
    """While the host is unconfirmed, so may any player who is confirmed."""
    return may_host(game, user) or (game.is_confirmed(user.id) and not game.table.host_confirmed)


def may_see_invite_code(game: Game, user: User | None) -> bool:
    if user is None or game.is_member(user):
        return game.shares_invite_with(user)
    return game.series.invites_open and may_host(game, user)


def name_for(game: Game, user: User) -> str:
    return next(filter(None, (rule.name_for(game, user) for rule in _rules)), "")


def _decide(opinions: Iterable[bool | None], by_default: bool) -> bool:
    given = [opinion for opinion in opinions if opinion is not None]
    return all(given) if given else by_default
