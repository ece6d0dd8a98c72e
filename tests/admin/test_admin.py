from datetime import timedelta

import pytest
from django.contrib.admin.models import LogEntry
from django.utils import timezone

from accounts.models import User
from accounts.services import delete_account
from games.admin.actions import ACTIONS
from games.models import Seat, Table
from games.services.upkeep.cleanup import clean_up
from games.verifier.replay import verify
from tests.support.client import Caller, at, stopped, two_players
from tests.support.staff import staff_with

TABLES = "/admin/games/table/"


def found(client, query):
    return [str(table.id) for table in client.get(f"{TABLES}?{query}").context["cl"].result_list]


@pytest.mark.parametrize(
    ("name", "status", "event"),
    [
        ("add-computer", "waiting", "seat_taken"),
        ("start", "waiting", "match_started"),
        ("pause", "playing", "table_changed"),
        ("resume", "paused", "table_changed"),
        ("play-default", "playing", "turn_settled"),
        ("remove-player", "playing", "seat_changed"),
        ("abandon", "paused", "match_ended"),
        ("edit", "waiting", "table_changed"),
        ("rename-table", "finished", "table_changed"),
        ("rename-seat", "finished", "seat_changed"),
        ("replace-code", "playing", "table_changed"),
        ("change-host", "waiting", "table_changed"),
        ("void", "finished", "table_changed"),
    ],
)
def test_an_action_needs_its_own_permission_is_logged_and_reaches_the_players(
    host, friend, admin_client, name, status, event
):
    friend.join(table := host.create())
    if status != "waiting":
        host.move(table, "start")
    if status == "finished":
        stopped(table, host, friend)
    if status == "paused":
        admin_client.post(f"{TABLES}{table['id']}/do/pause/")
    table, url, permission = host.read(table), f"{TABLES}{table['id']}/do/{name}/", ACTIONS[name].permission
    form = {"difficulty": "hard", "fill_with_bots": "on", "turn": 1, "seat_id": Seat.objects.get(number=1).id}
    form |= {"name": "Polite", "preset": "dashain", "visibility": "private", "reason": "A complaint"}
    allowed, logged = staff_with(permission), LogEntry.objects.count()
    everything_else = staff_with(*{action.permission for action in ACTIONS.values()} - {permission})

    assert everything_else.post(url, form).status_code == 403
    assert url not in everything_else.get(f"{TABLES}{table['id']}/change/").text
    assert allowed.get(url).status_code == 200
    assert host.read(table) == table
    assert "Done" in allowed.post(url, form, follow=True).text
    assert event in [event["type"] for event in host.everything(f"{at(table, 'events')}?after={table['version']}")]
    assert (LogEntry.objects.count(), LogEntry.objects.latest("id").note.reason) == (logged + 1, "A complaint")


def test_a_refused_action_says_why_and_is_not_logged(host, admin_client):
    table = host.create(start=True)
    assert (
        "has been played meanwhile"
        in admin_client.post(f"{TABLES}{table['id']}/do/play-default/", {"turn": 7}, follow=True).text
    )
    assert "not possible for this table now" in admin_client.post(f"{TABLES}{table['id']}/do/resume/", follow=True).text
    assert (LogEntry.objects.count(), host.read(table)) == (0, table)


def test_staff_create_a_table_whose_first_player_becomes_host(host):
    form = {"preset": "acey_deucey", "visibility": "private", "difficulty": "hard", "ante": " 9 ", "blind_pot": "true"}
    assert staff_with().post(f"{TABLES}add/", form).status_code == 403
    client = staff_with("add_table")
    assert "ante is not an option of red_dog" in client.post(f"{TABLES}add/", form | {"preset": "red_dog"}).text
    assert client.post(f"{TABLES}add/", form).url == f"{TABLES}{Table.objects.get().id}/change/"
    table = host.join({"invite_code": Table.objects.get().invite_code})
    assert (table["rules"]["ante"], table["rules"]["blind_pot"], table["is_host"]) == (9, True, True)


def test_staff_export_a_finished_table_but_not_a_live_one(host):
    table, client = host.create(start=True), staff_with("export_table")
    assert client.get(f"{TABLES}{table['id']}/export/").url == f"{TABLES}{table['id']}/change/"
    host.play_out(table)
    assert verify(client.get(f"{TABLES}{table['id']}/export/").content).turns
    assert staff_with().get(f"{TABLES}{table['id']}/export/").status_code == 403


def test_not_even_a_superuser_can_edit_a_table_or_see_a_live_secret(host, friend, admin_client):
    table = two_players(host, friend, cards="3H QS 7D", name="<script>x</script>", auto_deal=True)
    page, secret = f"{TABLES}{table['id']}/", Table.objects.get().secret
    assert [admin_client.post(page + verb, {"pot": 9}).status_code for verb in ("change/", "delete/")] == [403, 403]
    for url in (
        "/admin/",
        TABLES,
        page + "history/",
        *(f"{page}change/?tab={tab}" for tab in ("turns", "ledger", "events")),
    ):
        text = admin_client.get(url).text
        assert "&lt;script&gt;x" in text
        assert (secret in text, " 7D" in text, "<script>x" in text) == (False, False, False)
    for lookup in ("secret__startswith", "stacked_cards__icontains", "rematch__secret__startswith"):
        assert admin_client.get(f"{TABLES}?{lookup}=a").status_code == 400
    assert admin_client.get("/admin/knox/authtoken/").status_code == 404


def test_a_tables_page_says_whether_its_books_balance(host, admin_client):
    page = f"{TABLES}{host.play_out(host.create(start=True))['id']}/change/"
    assert "The books balance." in admin_client.get(page).text
    assert "Page 2 of" in admin_client.get(page + "?tab=events&page=2").text
    Table.objects.update(pot=999)
    assert "Do not balance: pot holds 999" in admin_client.get(page).text


def test_search_and_filters(host, admin_client):
    named, other = host.create(name="Tika night", preset="red_dog"), Caller.registered("marigold").create(start=True)
    host.join(seated := Caller.guest().create(), name="Kite")
    for text in ("tika", named["id"].upper(), named["invite_code"].lower()):
        assert found(admin_client, f"q=+{text}") == [named["id"]]
    assert (found(admin_client, "q=MARIGOLD"), found(admin_client, "q=kite")) == ([other["id"]], [seated["id"]])
    assert (found(admin_client, "preset=red_dog"), found(admin_client, "status__exact=playing")) == (
        [named["id"]],
        [other["id"]],
    )
    assert found(admin_client, "stalled=yes") == []
    Table.objects.update(updated_at=timezone.now() - timedelta(minutes=11))
    assert found(admin_client, "stalled=yes") == [other["id"]]


def test_the_front_page_counts_live_and_finished_tables(host, admin_client):
    host.create()
    host.create(sit=False, start=True)
    dashboard = admin_client.get("/admin/").context["dashboard"]
    assert (dashboard["counts"]["waiting"], dashboard["days"][-1]) == (1, (timezone.now().date(), 1))


@pytest.mark.parametrize(
    ("url", "count"), [("/admin/", 8), (TABLES, 6), (TABLES + "?q=host", 9), (TABLES + "{}/change/", 12)]
)
def test_a_page_takes_a_fixed_number_of_queries(host, admin_client, django_assert_num_queries, url, count):
    tables = [host.play_out(host.create(start=True, rules={"rounds": 1})) for _ in range(4)]
    with django_assert_num_queries(count):
        assert admin_client.get(url.format(tables[0]["id"])).status_code == 200


def test_deactivating_an_account_asks_first_then_ends_its_tokens_and_seats(host, friend):
    table, client = two_players(host, friend), staff_with("deactivate_user")
    form = {"action": "deactivate", "_selected_action": host.user["id"]}
    staff_with().post("/admin/accounts/user/", form | {"confirmed": "yes"})
    assert "cannot be undone" in client.post("/admin/accounts/user/", form).text
    host.get("me/")
    client.post("/admin/accounts/user/", form | {"confirmed": "yes"})
    host.get("me/", expect="not_authenticated")
    Caller().get(table["stream_url"], expect="not_authenticated")
    assert (friend.read(table)["result"]["winners"], LogEntry.objects.get().change_message) == ([1], "Deactivated.")


def test_staff_can_rename_a_player_but_not_take_more_rights(host, admin_user):
    table, client = host.create(), staff_with("change_user")
    client.post(f"/admin/accounts/user/{host.user['id']}/change/", {"name": "Polite", "is_superuser": "on"})
    assert host.everything(at(table, "events"))[-1]["data"]["seat"]["name"] == "Polite"
    assert User.objects.filter(is_superuser=True).count() == 1
    assert client.get(f"/admin/accounts/user/{admin_user.id}/password/").status_code == 403


def test_a_password_changed_in_the_admin_ends_the_accounts_tokens(admin_client):
    player, form = Caller.registered("marigold"), dict.fromkeys(("password1", "password2"), "a longer swing")
    admin_client.post(f"/admin/accounts/user/{player.user['id']}/password/", form | {"usable_password": "true"})
    player.get("me/", expect="not_authenticated")


def test_the_staff_log_outlives_the_account_that_wrote_it(host, admin_client, admin_user):
    admin_client.post(f"{TABLES}{host.create(start=True)['id']}/do/pause/")
    delete_account(user=admin_user)
    clean_up(now=timezone.now() + timedelta(days=40))
    assert LogEntry.objects.count() == 1


@pytest.mark.parametrize("query", ["status__exact=%00", "q=%00", "created_at__gte=0001-01-01+00:00%2B14:00"])
def test_a_hand_edited_filter_is_never_a_failure(admin_client, query):
    assert admin_client.get(f"{TABLES}?{query}").status_code in (200, 400)


@pytest.mark.parametrize(
    ("lookup", "status"),
    [
        ("year=2026", 200),
        ("year=0", 400),
        ("year=99999", 400),
        ("iso_year=0", 400),
        ("gte=0001-01-01T00:00%2B23:00", 400),
        ("month=" + "9" * 30, 200),
    ],
)
def test_an_odd_date_in_a_filter_is_no_failure(transactional_db, admin_client, lookup, status):
    any_lookup = ("accounts/user/?date_joined", "live/delivery/?due_at")
    own_filters_only = ("accounts/app/?created_at", "games/table/?created_at")
    answers = [admin_client.get(f"/admin/{field}__{lookup}") for field in any_lookup + own_filters_only]
    assert [answer.status_code for answer in answers] == [status, status, 400, 400]
