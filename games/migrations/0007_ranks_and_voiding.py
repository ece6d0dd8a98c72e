import django.db.models.expressions
import django.db.models.functions.comparison
import django.db.models.functions.math
import django.db.models.lookups
from django.conf import settings
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("games", "0006_outage_start"),
        migrations.swappable_dependency(settings.AUTH_USER_MODEL),
    ]

    operations = [
        migrations.AlterModelOptions(
            name="table",
            options={
                "default_permissions": ("add", "view"),
                "permissions": (
                    ("add_computer_to_table", "Can add a computer player"),
                    ("start_table", "Can start a table"),
                    ("pause_table", "Can pause a table"),
                    ("resume_table", "Can resume a table"),
                    ("play_default_at_table", "Can play the default move for a stalled seat"),
                    ("remove_player_from_table", "Can remove a player"),
                    ("abandon_table", "Can abandon a table"),
                    ("export_table", "Can export a table"),
                    ("edit_table", "Can change a waiting table's settings"),
                    ("rename_table", "Can rename a table or a seat"),
                    ("replace_code_of_table", "Can replace an invite code"),
                    ("change_host_of_table", "Can change a table's host"),
                    ("void_table", "Can void a match"),
                ),
            },
        ),
        migrations.RemoveIndex(
            model_name="standing",
            name="standing_by_rating",
        ),
        migrations.AddField(
            model_name="standing",
            name="listed",
            field=models.BooleanField(
                db_default=True, default=True, help_text="Its account is open and on the leaderboard."
            ),
        ),
        migrations.AddField(
            model_name="standing",
            name="score",
            field=models.GeneratedField(
                db_persist=True,
                expression=django.db.models.functions.comparison.Cast(
                    models.Case(
                        models.When(rated_matches=0, then=-1.0),
                        models.When(
                            django.db.models.lookups.GreaterThan(
                                django.db.models.functions.math.Abs(
                                    django.db.models.expressions.CombinedExpression(
                                        django.db.models.expressions.CombinedExpression(
                                            django.db.models.expressions.CombinedExpression(
                                                models.Value(1000),
                                                "+",
                                                django.db.models.expressions.CombinedExpression(
                                                    django.db.models.expressions.CombinedExpression(
                                                        models.Value(1000), "*", models.F("points")
                                                    ),
                                                    "/",
                                                    django.db.models.expressions.CombinedExpression(
                                                        models.F("rated_matches"), "+", models.Value(20)
                                                    ),
                                                ),
                                            ),
                                            "*",
                                            models.Value(10),
                                        ),
                                        "-",
                                        django.db.models.functions.math.Round(
                                            django.db.models.expressions.CombinedExpression(
                                                django.db.models.expressions.CombinedExpression(
                                                    models.Value(1000),
                                                    "+",
                                                    django.db.models.expressions.CombinedExpression(
                                                        django.db.models.expressions.CombinedExpression(
                                                            models.Value(1000), "*", models.F("points")
                                                        ),
                                                        "/",
                                                        django.db.models.expressions.CombinedExpression(
                                                            models.F("rated_matches"), "+", models.Value(20)
                                                        ),
                                                    ),
                                                ),
                                                "*",
                                                models.Value(10),
                                            )
                                        ),
                                    )
                                ),
                                0.499999,
                            ),
                            then=django.db.models.expressions.CombinedExpression(
                                models.Value(2),
                                "*",
                                django.db.models.functions.math.Round(
                                    django.db.models.expressions.CombinedExpression(
                                        django.db.models.expressions.CombinedExpression(
                                            django.db.models.expressions.CombinedExpression(
                                                models.Value(1000),
                                                "+",
                                                django.db.models.expressions.CombinedExpression(
                                                    django.db.models.expressions.CombinedExpression(
                                                        models.Value(1000), "*", models.F("points")
                                                    ),
                                                    "/",
                                                    django.db.models.expressions.CombinedExpression(
                                                        models.F("rated_matches"), "+", models.Value(20)
                                                    ),
                                                ),
                                            ),
                                            "*",
                                            models.Value(10),
                                        ),
                                        "/",
                                        models.Value(2),
                                    )
                                ),
                            ),
                        ),
                        default=django.db.models.functions.math.Round(
                            django.db.models.expressions.CombinedExpression(
                                django.db.models.expressions.CombinedExpression(
                                    models.Value(1000),
                                    "+",
                                    django.db.models.expressions.CombinedExpression(
                                        django.db.models.expressions.CombinedExpression(
                                            models.Value(1000), "*", models.F("points")
                                        ),
                                        "/",
                                        django.db.models.expressions.CombinedExpression(
                                            models.F("rated_matches"), "+", models.Value(20)
                                        ),
                                    ),
                                ),
                                "*",
                                models.Value(10),
                            )
                        ),
                    ),
                    models.IntegerField(),
                ),
                help_text="The rating in whole tenths, as it is shown and ranked.",
                output_field=models.IntegerField(),
            ),
        ),
        migrations.AddField(
            model_name="table",
            name="voided_at",
            field=models.DateTimeField(
                help_text="When staff took it out of every record.", null=True, verbose_name="voided"
            ),
        ),
        migrations.AddIndex(
            model_name="standing",
            index=models.Index(
                condition=models.Q(("listed", True)),
                fields=["period", "preset", "-score", "user"],
                name="standing_by_score",
            ),
        ),
    ]
