"""A tournament driven through the API, with the clock and the background job run by hand."""

import math

from games.models import Seat
from tests.support.client import Caller, simple_move
from tests.support.clock import run_out_only_its_clock
from tests.support.clubs import add_by_name
from tournaments.services.running import run_tournaments

ONE_ROUND = {"seats": 3, "rounds": 1}


class Cup:
    def __init__(self, organiser, people=0, **settings):
        self.organiser = organiser
        body = {"name": "Cup", "rules": ONE_ROUND, "heats": 2, "break_seconds": None} | settings
        self.id = organiser.post("tournaments/", body, expect=201)["id"]
        self.people = []
        for _ in range(people):
            self.enter()

    def at(self, *parts):
        return "/".join(("tournaments", self.id, *parts)) + "/"

    def enter(self, person=None):
        person = person or Caller.guest(f"P{len(self.people)}")
        person.post(self.at("entrants"), expect=201)
        self.people.append(person)
        return person

    def enter_by_name(self, name, device):
        """Gives a caller who stands for them: it has their id and the device's token."""
        user_id = add_by_name(self.organiser, {"id": self.read()["club"]}, name)
        self.organiser.post(self.at("entrants"), {"user_id": user_id, "plays_on": device.user["id"]}, expect=201)
        self.people.append(person := Caller(device.token, {"id": user_id}))
        return person

    def do(self, action, expect=None, **body):
        return self.organiser.post(self.at(action), body, expect=expect)

    def replay(self, table, expect=None):
        return self.do(f"tables/{table['id']}/replay", expect, reason="A phone died")

    def read(self, person=None):
        return (person or self.organiser).get(self.at())

    def tables(self):
        return self.organiser.everything(self.at("tables"))

    def seated_at(self, table):
        by_id = {person.user["id"]: person for person in self.people}
        return [by_id[player["user_id"]] for player in table["players"]]

    def standings(self, *fields):
        rows = self.organiser.everything(self.at("standings"))
        return [tuple(row[field] for field in fields) for row in rows] if fields else rows

    def row_of(self, person):
        return next(row for row in self.standings() if row["user_id"] == person.user["id"])

    def play(self, table, silent=(), rounds=math.inf):
        """Until it is over, everyone is away or so many rounds are done. The clock plays for those who are `silent`."""
        people, table = self.seated_at(table), self.organiser.read(table)
        while table["status"] == "playing" and table["turn"]["deadline"] and table["round"] <= rounds:
            person = people[table["turn"]["seat"]]
            if person in silent:
                run_out_only_its_clock(table)
                table = self.organiser.read(table)
            else:
                action, body = simple_move(table["legal"])
                table = person.move(table, action, **body)
        return table

    def play_heat(self, piles=None, silent=()):
        """`piles` maps people to the piles that they are to end with."""
        tables = self.tables()
        for table in tables:
            self.play(table, silent)
            for person, chips in (piles or {}).items():
                Seat.objects.filter(table=table["id"], user=person.user["id"]).update(chips=chips)
        run_tournaments()
        return tables
