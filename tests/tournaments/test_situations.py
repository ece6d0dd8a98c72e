"""Every kind of entrant, in every state of a tournament: what they are told, and whether they can enter."""

from django.db import transaction

from tests.support.client import Caller
from tests.support.clubs import in_club, join_club, new_club
from tests.support.tournaments import Cup
from tournaments.models import Score
from tournaments.services.running import run_tournaments

# A star means that they are offered a way in.
TOLD = """
          before       heat_1       break_1      heat_2       break_2        final        finished
champion  waiting      playing      waiting      playing      awaiting_final playing      finished
absentee  waiting      playing      waiting      playing      awaiting_final playing      missed_final
third     waiting      playing      waiting      playing      awaiting_final playing      finished
sleeper   waiting      playing      missed_heat* missed_heat* missed_heat*   missed_heat  missed_heat
napper    waiting      playing      waiting      playing      missed_heat*   missed_heat  missed_heat
late      may_enter*   sitting_out  waiting      playing      awaiting_final not_in_final not_in_final
tired     waiting      playing      gone_home*   gone_home*   gone_home*     gone_home    gone_home
quitter   withdrawn*   withdrawn*   withdrawn*   withdrawn*   withdrawn*     withdrawn    withdrawn
rowdy     removed      removed      removed      removed      removed        removed      removed
newcomer  may_enter*   may_enter*   may_enter*   too_late     too_late       too_late     too_late
"""


def test_every_entrant_is_told_where_they_stand_in_every_state(host):
    states, *rows = map(str.split, TOLD.strip().splitlines())
    people = {name: Caller.guest(name) for name, *_ in rows}
    cup, seen = Cup(host, final=True, rules={"seats": 3, "rounds": 1}), {name: [] for name in people}

    def look():
        for name, person in people.items():
            own = cup.read(person)
            seen[name].append(own["my_situation"] + "*" * own["can"]["enter"])
            assert (own["my_table"] is not None) == (own["my_situation"] == "playing")
            if own["my_status"] != "entered":
                with transaction.atomic():
                    assert (person.send("post", cup.at("entrants")).status_code < 300) == own["can"]["enter"], name
                    transaction.set_rollback(True)

    def entry(name):
        return cup.at("entrants", people[name].user["id"])

    def play(*silent):
        piles = {people["champion"]: 900, people["absentee"]: 800, people["third"]: 700}
        cup.play_heat(piles, silent=[people[name] for name in silent])

    for name in people.keys() - {"late", "newcomer"}:
        cup.enter(people[name])
    people["quitter"].delete(entry("quitter"))
    host.delete(entry("rowdy"))
    look()
    cup.do("start")
    cup.enter(people["late"])
    look()
    play("sleeper")
    host.patch(entry("tired"), {"status": "absent"})
    look()
    cup.do("next-heat")
    look()
    play("napper")
    Score.objects.filter(user=people["late"].user["id"]).update(points=0, net_chips=-999)
    look()
    cup.do("next-heat")
    look()
    play("absentee")
    look()
    assert (len(states), seen) == (7, {name: told for name, *told in rows})


def test_someone_whose_match_is_over_waits_for_the_heat(host):
    cup = Cup(host, 6)
    cup.do("start")
    cup.play(table := cup.tables()[0])
    run_tournaments()
    assert {cup.read(person)["my_situation"] for person in cup.seated_at(table)} == {"played"}


def test_a_removed_member_and_a_television_with_an_old_link_are_told_why(host, friend, stranger):
    club = new_club(host, friend)
    cup, old = Cup(host, club=club["id"]), {}
    old["code"] = host.get(cup.at("link"))["url"].rpartition("/")[2]
    assert stranger.post(cup.at("watch"), old)["my_situation"] == "not_a_member"
    host.delete(in_club(club, "members", friend) + "?keep_code=true")
    assert {friend.get(path, expect="not_found")["reason"] for path in (in_club(club), cup.at())} == {"removed"}
    friend.get(f"club-invites/{club['invite_code']}/", expect="removed")
    join_club(friend, club, expect="removed")
    host.post(in_club(club, "invite-code"))
    newcomer = Caller.guest()
    refusals = [stranger.get(cup.at(), expect="not_found"), newcomer.post(cup.at("watch"), old, expect="not_found")]
    assert [refusal["reason"] for refusal in refusals] == ["replaced"] * 2
    assert "reason" not in newcomer.post(cup.at("watch"), {"code": "wrong"}, expect="not_found")
