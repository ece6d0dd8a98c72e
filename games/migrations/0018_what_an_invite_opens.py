from django.db import migrations, models
from django.db.backends.base.schema import BaseDatabaseSchemaEditor
from django.db.migrations.state import StateApps


def limit_invites(apps: StateApps, schema_editor: BaseDatabaseSchemaEditor) -> None:
    """From a table that has ever been public on, no invite shows the private matches before it."""
    tables, roles = apps.get_model("games.Table").objects, apps.get_model("games.Access").objects
    made_public = apps.get_model("games.Event").objects.filter(
        table=models.OuterRef("id"), type__in=("table_created", "table_changed"), data__visibility="public"
    )
    rematches = tables.filter(models.Exists(made_public), place_in_series__gt=0).order_by("place_in_series")
    for series, place in list(rematches.values_list("in_series", "place_in_series")):
        tables.filter(in_series=series, place_in_series__gte=place).update(shows_series_from=place)
        earlier_codes = tables.filter(in_series=series, place_in_series__lt=place).values("invite_code")
        roles.filter(series=series, since__gte=place).exclude(invite_code__in=earlier_codes).update(sees_from=place)


class Migration(migrations.Migration):
    dependencies = [
        ("games", "0017_rebuys_and_dealing_first"),
    ]

    operations = [
        migrations.AddField(
            model_name="access",
            name="sees_from",
            field=models.IntegerField(db_default=0, default=0, help_text="The shows_series_from of the invite used."),
        ),
        migrations.AddField(
            model_name="formerinvitecode",
            name="is_retired",
            field=models.BooleanField(
                db_default=False,
                default=False,
                help_text="A removal replaced it, so it admits all who have been here before.",
            ),
        ),
        migrations.AddField(
            model_name="series",
            name="codes_retired_before",
            field=models.IntegerField(
                db_default=0,
                default=0,
                help_text="A removal has retired the invite codes of the tables before this place.",
            ),
        ),
        migrations.AddField(
            model_name="table",
            name="shows_series_from",
            field=models.IntegerField(
                db_default=0,
                default=0,
                help_text="Its invite shows no private match before this place: the latest that has ever been public.",
            ),
        ),
        migrations.RunPython(limit_invites, migrations.RunPython.noop),
    ]
