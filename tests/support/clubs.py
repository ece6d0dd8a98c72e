from tests.support.client import at


def new_club(owner, *members, **settings):
    club = owner.post("clubs/", {"name": "Thapa family", **settings}, expect=201)
    for member in members:
        join_club(member, club)
    return club


def join_club(caller, club, expect=201):
    return caller.post(f"club-invites/{club['invite_code']}/join/", expect=expect)


def in_club(club, *parts):
    """A part may be a caller, who stands for their id."""
    parts = [part if isinstance(part, str) else part.user["id"] for part in parts]
    return "/".join(("clubs", club["id"], *parts)) + "/"


def roles(caller, club):
    return {member["name"]: member["role"] for member in caller.everything(in_club(club, "members"))}


def club_table(club, host, *others, **settings):
    table = host.post(in_club(club, "tables"), settings, expect=201)
    for other in others:
        table = other.post(at(table, "seats"))
    return table


def add_by_name(organiser, club, name):
    return organiser.post(in_club(club, "members"), {"name": name}, expect=201)["user_id"]


def card_for(organiser, club, member):
    return organiser.post(in_club(club, "members", member, "card"), expect=201)["code"]


def claim(caller, code, expect=200):
    return caller.post("club-cards/claim/", {"code": code}, expect=expect)
