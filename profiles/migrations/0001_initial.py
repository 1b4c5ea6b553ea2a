import django.db.models.deletion
from django.db import migrations, models


class Migration(migrations.Migration):
    initial = True

    dependencies = [
        ("matches", "0001_initial"),
        ("teams", "0001_initial"),
    ]

    operations = [
        migrations.CreateModel(
            name="PlayerTotals",
            fields=[
                (
                    "player",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE,
                        primary_key=True,
                        related_name="totals",
                        serialize=False,
                        to="teams.player",
                    ),
                ),
                ("is_computer", models.BooleanField(default=False)),
                ("appearances", models.PositiveIntegerField(default=0)),
                ("goals", models.PositiveIntegerField(default=0)),
                ("assists", models.PositiveIntegerField(default=0)),
                ("winning_chips", models.PositiveIntegerField(default=0)),
                ("yellows", models.PositiveIntegerField(default=0)),
                ("second_yellows", models.PositiveIntegerField(default=0)),
                ("reds", models.PositiveIntegerField(default=0)),
                ("points", models.IntegerField(default=0)),
            ],
            options={
                "indexes": [
                    models.Index(fields=["is_computer", "-goals", "player"], name="players_by_goals"),
                    models.Index(fields=["is_computer", "-assists", "player"], name="players_by_assists"),
                    models.Index(fields=["is_computer", "-points", "player"], name="players_by_points"),
                ],
            },
        ),
        migrations.CreateModel(
            name="TeamTotals",
            fields=[
                ("played", models.PositiveIntegerField(default=0)),
                ("won", models.PositiveIntegerField(default=0)),
                ("drawn", models.PositiveIntegerField(default=0)),
                ("lost", models.PositiveIntegerField(default=0)),
                ("goals_for", models.PositiveIntegerField(default=0)),
                ("goals_against", models.PositiveIntegerField(default=0)),
                (
                    "team",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE,
                        primary_key=True,
                        related_name="totals",
                        serialize=False,
                        to="teams.team",
                    ),
                ),
                ("is_computer", models.BooleanField(default=False)),
                ("bets", models.JSONField(default=dict)),
            ],
            options={
                "indexes": [
                    models.Index(fields=["is_computer", "-won", "team"], name="teams_by_won"),
                    models.Index(fields=["is_computer", "-goals_for", "team"], name="teams_by_goals_for"),
                ],
            },
        ),
        migrations.CreateModel(
            name="HeadToHead",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("played", models.PositiveIntegerField(default=0)),
                ("won", models.PositiveIntegerField(default=0)),
                ("drawn", models.PositiveIntegerField(default=0)),
                ("lost", models.PositiveIntegerField(default=0)),
                ("goals_for", models.PositiveIntegerField(default=0)),
                ("goals_against", models.PositiveIntegerField(default=0)),
                (
                    "opponent",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to="teams.team",
                    ),
                ),
                (
                    "team",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to="teams.team",
                    ),
                ),
            ],
            options={
                "indexes": [models.Index(fields=["team", "-played", "opponent"], name="most_met_opponents")],
                "constraints": [
                    models.UniqueConstraint(fields=("team", "opponent"), name="one_tally_to_a_pair")
                ],
            },
        ),
        migrations.CreateModel(
            name="Result",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("ended_at", models.DateTimeField()),
                (
                    "outcome",
                    models.CharField(
                        choices=[("won", "won"), ("drawn", "drawn"), ("lost", "lost")], max_length=5
                    ),
                ),
                ("goals_for", models.PositiveSmallIntegerField()),
                ("goals_against", models.PositiveSmallIntegerField()),
                ("rating_change", models.DecimalField(decimal_places=2, max_digits=8, null=True)),
                (
                    "match",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to="matches.match",
                    ),
                ),
                (
                    "opponent",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to="teams.team",
                    ),
                ),
                (
                    "team",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to="teams.team",
                    ),
                ),
            ],
            options={
                "indexes": [
                    models.Index(fields=["team", "-ended_at"], name="latest_results"),
                    models.Index(
                        condition=models.Q(("rating_change__isnull", False)),
                        fields=["team", "-ended_at"],
                        name="latest_rated_results",
                    ),
                ],
                "constraints": [
                    models.UniqueConstraint(fields=("match", "team"), name="a_result_counts_once")
                ],
            },
        ),
    ]
