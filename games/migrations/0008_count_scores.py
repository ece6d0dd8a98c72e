"""Has the database count the listed accounts at each score, for `games.models.score_counts`.

SQLite drops a table's triggers when a migration rebuilds it, so such a migration of the standings must add them again.
"""

from django.db import migrations
from django.db.backends.base.schema import BaseDatabaseSchemaEditor
from django.db.migrations.state import StateApps

KEY = "period, preset, score"
RANKED = "{0}.listed AND {0}.score >= 0"
CHANGES = {"insert": {"new": 1}, "update": {"old": -1, "new": 1}, "delete": {"old": -1}}

# A score may have several rows, which add up. A writer folds those that are free into its own, so none ever waits.
POSTGRES_FUNCTION = f"""
    CREATE FUNCTION games_count_scores_on_{{event}}() RETURNS trigger LANGUAGE plpgsql AS $$ BEGIN
        WITH changes AS (
            SELECT {KEY}, sum(accounts) AS accounts FROM ({{changes}}) parts GROUP BY {KEY} HAVING sum(accounts) <> 0
        ), folded AS (
            DELETE FROM games_scorecount WHERE ctid = ANY(ARRAY(
                SELECT free.place FROM changes c, LATERAL (
                    SELECT s.ctid AS place FROM games_scorecount s
                    WHERE (s.period, s.preset, s.score) = (c.period, c.preset, c.score) FOR UPDATE SKIP LOCKED
                ) free
            )) RETURNING {KEY}, accounts
        )
        INSERT INTO games_scorecount SELECT {KEY}, sum(accounts) FROM (TABLE changes UNION ALL TABLE folded) parts
        GROUP BY {KEY} HAVING sum(accounts) <> 0;
        RETURN NULL;
    END $$
"""
SQLITE_STEP = f"""
    INSERT INTO games_scorecount SELECT {{0}}.period, {{0}}.preset, {{0}}.score, {{1}} WHERE {RANKED}
    ON CONFLICT ({KEY}) DO UPDATE SET accounts = accounts + excluded.accounts;
    DELETE FROM games_scorecount WHERE ({KEY}) = ({{0}}.period, {{0}}.preset, {{0}}.score) AND accounts = 0;
"""


def postgres_statements() -> list[str]:
    statements = [
        f"CREATE INDEX games_scorecount_by_score ON games_scorecount ({KEY}, accounts)",
        "CREATE FUNCTION games_count_scores_on_truncate() RETURNS trigger LANGUAGE plpgsql AS $$"
        " BEGIN DELETE FROM games_scorecount; RETURN NULL; END $$",
    ]
    for event in (*CHANGES, "truncate"):
        sides = CHANGES.get(event, {})
        changes = " UNION ALL ".join(
            f"SELECT {KEY}, {sign} AS accounts FROM {side}_rows r WHERE {RANKED.format('r')}"
            for side, sign in sides.items()
        )
        rows = "REFERENCING " + " ".join(f"{side} TABLE AS {side}_rows" for side in sides) if sides else ""
        if sides:
            statements.append(POSTGRES_FUNCTION.format(event=event, changes=changes))
        statements.append(
            f"CREATE TRIGGER games_count_scores_on_{event} AFTER {event} ON games_standing {rows}"
            f" FOR EACH STATEMENT EXECUTE FUNCTION games_count_scores_on_{event}()"
        )
    return statements


def sqlite_statements() -> list[str]:
    return [
        f"CREATE UNIQUE INDEX games_scorecount_by_score ON games_scorecount ({KEY})",
        *(
            f"CREATE TRIGGER games_count_scores_on_{event} AFTER {event} ON games_standing"
            f" BEGIN {''.join(SQLITE_STEP.format(side, sign) for side, sign in sides.items())} END"
            for event, sides in CHANGES.items()
        ),
    ]


def start_counting(apps: StateApps, schema_editor: BaseDatabaseSchemaEditor) -> None:
    for statement in (
        "UPDATE games_standing SET listed = false WHERE user_id IN (SELECT id FROM accounts_user WHERE NOT is_active)",
        "CREATE TABLE games_scorecount"
        " (period varchar(10) NOT NULL, preset varchar(20) NOT NULL, score integer NOT NULL, accounts integer NOT NULL)",
        f"INSERT INTO games_scorecount SELECT {KEY}, count(*) FROM games_standing s WHERE {RANKED.format('s')}"
        f" GROUP BY {KEY}",
        *(postgres_statements() if schema_editor.connection.vendor == "postgresql" else sqlite_statements()),
    ):
        schema_editor.execute(statement)


def stop_counting(apps: StateApps, schema_editor: BaseDatabaseSchemaEditor) -> None:
    if schema_editor.connection.vendor == "postgresql":
        for event in (*CHANGES, "truncate"):
            schema_editor.execute(f"DROP FUNCTION games_count_scores_on_{event} CASCADE")
    else:
        for event in CHANGES:
            schema_editor.execute(f"DROP TRIGGER games_count_scores_on_{event}")
    schema_editor.execute("DROP TABLE games_scorecount")


class Migration(migrations.Migration):
    dependencies = [("games", "0007_ranks_and_voiding"), ("accounts", "0004_names_and_staff_log")]
    operations = [migrations.RunPython(start_counting, stop_counting)]
