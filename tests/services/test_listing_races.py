"""With real commits on PostgreSQL, where two writers can overlap."""

import pytest

from games.models import Standing
from games.services import change, listing
from tests.support.client import Caller, at, two_players
from tests.support.races import code_of, hold_first_call, together

pytestmark = [pytest.mark.django_db(transaction=True), pytest.mark.postgres]


@pytest.mark.parametrize("locks", [True, False])
def test_leaving_the_list_as_a_first_match_ends(host, friend, monkeypatch, locks):
    table = two_players(host, friend)
    if not locks:
        monkeypatch.setattr(listing, "storage", type("NoLocks", (), {"lock_game": staticmethod(lambda _: None)}))
    meanwhile = hold_first_call(monkeypatch, change, "_store")
    ends, hides = (
        code_of(friend, "delete", at(table, "seats", 1)),
        code_of(host, "patch", "me/", {"on_leaderboard": False}),
    )
    assert together(ends, meanwhile(hides)) == ["ok", "ok"]
    assert set(Standing.objects.filter(user=host.user["id"]).values_list("listed", flat=True)) == {not locks}


def test_matches_that_end_together_on_one_score_are_all_counted(anyone):
    pairs = [(Caller.guest(), Caller.guest()) for _ in range(6)]
    leaving = [code_of(pair[1], "delete", at(two_players(*pair), "seats", 1)) for pair in pairs]
    assert together(*leaving) == ["ok"] * 6
    assert [row["rank"] for row in anyone.everything("leaderboard/")] == [1] * 6 + [7] * 6
