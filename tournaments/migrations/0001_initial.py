import django.core.validators
import django.db.models.deletion
import django.utils.timezone
from django.conf import settings
from django.db import migrations, models

import teams.names
import tournaments.models.settings
import tournaments.models.tournament


class Migration(migrations.Migration):
    initial = True

    dependencies = [
        ("matches", "0001_initial"),
        ("teams", "0001_initial"),
        migrations.swappable_dependency(settings.AUTH_USER_MODEL),
    ]

    operations = [
        migrations.CreateModel(
            name="Tournament",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                (
                    "name",
                    models.CharField(
                        help_text="Everyone sees it.",
                        max_length=80,
                        validators=[teams.names.validate_name],
                        verbose_name="name",
                    ),
                ),
                (
                    "description",
                    models.TextField(
                        blank=True,
                        help_text="Plain text for the tournament’s page.",
                        max_length=2000,
                        verbose_name="description",
                    ),
                ),
                (
                    "field_size",
                    models.PositiveSmallIntegerField(
                        default=16,
                        help_text="2 to 256. It starts with fewer if the format still works.",
                        validators=[
                            django.core.validators.MinValueValidator(2),
                            django.core.validators.MaxValueValidator(256),
                        ],
                        verbose_name="teams",
                    ),
                ),
                (
                    "groups",
                    models.PositiveSmallIntegerField(
                        default=0,
                        help_text="0 makes a cup. 1, with nobody advancing, makes a league.",
                        validators=[
                            django.core.validators.MinValueValidator(0),
                            django.core.validators.MaxValueValidator(128),
                        ],
                        verbose_name="groups",
                    ),
                ),
                (
                    "advance",
                    models.PositiveSmallIntegerField(
                        default=0,
                        help_text="The top places that reach the knockout.",
                        validators=[
                            django.core.validators.MinValueValidator(0),
                            django.core.validators.MaxValueValidator(256),
                        ],
                        verbose_name="advance from each group",
                    ),
                ),
                (
                    "best_next",
                    models.PositiveSmallIntegerField(
                        default=0,
                        help_text="For example, the 4 best third-placed teams.",
                        validators=[
                            django.core.validators.MinValueValidator(0),
                            django.core.validators.MaxValueValidator(128),
                        ],
                        verbose_name="best of those placed next",
                    ),
                ),
                (
                    "return_matches",
                    models.BooleanField(
                        default=False,
                        help_text="In a group, each pair meets at home and away.",
                        verbose_name="return matches",
                    ),
                ),
                (
                    "third_place",
                    models.BooleanField(
                        default=False,
                        help_text="Played beside the final. It needs four teams.",
                        verbose_name="match for third place",
                    ),
                ),
                (
                    "seeding",
                    models.CharField(
                        choices=[
                            ("rating", "by rating"),
                            ("random", "at random"),
                            ("manual", "in the admin’s order"),
                        ],
                        default="rating",
                        help_text="Top seeds get the byes and are kept apart. Your own order is set on the control page.",
                        max_length=8,
                        verbose_name="seeding",
                    ),
                ),
                (
                    "points_for_win",
                    models.PositiveSmallIntegerField(
                        default=3,
                        help_text="In a group.",
                        validators=[
                            django.core.validators.MinValueValidator(1),
                            django.core.validators.MaxValueValidator(100),
                        ],
                        verbose_name="points for a win",
                    ),
                ),
                (
                    "points_for_draw",
                    models.PositiveSmallIntegerField(
                        default=1,
                        help_text="At most the points for a win.",
                        validators=[
                            django.core.validators.MinValueValidator(0),
                            django.core.validators.MaxValueValidator(100),
                        ],
                        verbose_name="points for a draw",
                    ),
                ),
                (
                    "points_for_loss",
                    models.PositiveSmallIntegerField(
                        default=0,
                        help_text="At most the points for a draw.",
                        validators=[
                            django.core.validators.MinValueValidator(0),
                            django.core.validators.MaxValueValidator(100),
                        ],
                        verbose_name="points for a loss",
                    ),
                ),
                (
                    "tie_breaks",
                    models.JSONField(
                        default=tournaments.models.settings.default_tie_breaks, verbose_name="tie-breaks"
                    ),
                ),
                (
                    "least_rating",
                    models.DecimalField(
                        blank=True,
                        decimal_places=2,
                        help_text="Teams rated below this cannot enter. New teams are rated 50.",
                        max_digits=8,
                        null=True,
                        validators=[
                            django.core.validators.MinValueValidator(1),
                            django.core.validators.MaxValueValidator(1000),
                        ],
                        verbose_name="lowest rating",
                    ),
                ),
                (
                    "most_rating",
                    models.DecimalField(
                        blank=True,
                        decimal_places=2,
                        help_text="Teams rated above this cannot enter.",
                        max_digits=8,
                        null=True,
                        validators=[
                            django.core.validators.MinValueValidator(1),
                            django.core.validators.MaxValueValidator(1000),
                        ],
                        verbose_name="highest rating",
                    ),
                ),
                (
                    "invite_only",
                    models.BooleanField(
                        default=False,
                        help_text="Entering needs the link on the control page. Anyone can watch.",
                        verbose_name="invite only",
                    ),
                ),
                (
                    "fill_at_start",
                    models.BooleanField(
                        default=False,
                        help_text="Empty places go to computer teams, so it never waits for entries.",
                        verbose_name="fill with computer teams at the start",
                    ),
                ),
                (
                    "rated",
                    models.BooleanField(
                        default=True,
                        help_text="Matches between two managers with accounts move ratings.",
                        verbose_name="rated",
                    ),
                ),
                (
                    "clock_seconds",
                    models.PositiveSmallIntegerField(
                        choices=[(15, "15 s"), (30, "30 s"), (60, "60 s")],
                        default=30,
                        help_text="The time to bet in each mini-time.",
                        verbose_name="clock",
                    ),
                ),
                (
                    "computer_pace",
                    models.CharField(
                        choices=[("normal", "normal"), ("instant", "instant")],
                        default="normal",
                        help_text="Instant skips the show when both sides are computer teams.",
                        max_length=12,
                        verbose_name="pace of computer matches",
                    ),
                ),
                ("time_zone", models.CharField(default="UTC", max_length=64, verbose_name="time zone")),
                ("starts_at", models.DateTimeField(blank=True, null=True, verbose_name="start")),
                (
                    "break_minutes",
                    models.PositiveSmallIntegerField(
                        default=2,
                        help_text="In minutes, from the end of the round before.",
                        validators=[
                            django.core.validators.MinValueValidator(0),
                            django.core.validators.MaxValueValidator(10080),
                        ],
                        verbose_name="break between rounds",
                    ),
                ),
                (
                    "round_times",
                    models.JSONField(blank=True, default=list, verbose_name="times of later rounds"),
                ),
                (
                    "status",
                    models.CharField(
                        choices=[
                            ("draft", "draft"),
                            ("open", "open for entries"),
                            ("drawn", "drawn"),
                            ("running", "running"),
                            ("finished", "finished"),
                            ("cancelled", "cancelled"),
                        ],
                        default="draft",
                        max_length=10,
                        verbose_name="status",
                    ),
                ),
                ("is_public", models.BooleanField(default=False)),
                ("paused", models.BooleanField(default=False, verbose_name="paused")),
                (
                    "invite_token",
                    models.CharField(default=tournaments.models.tournament.new_secret, max_length=24),
                ),
                (
                    "lots_seed",
                    models.CharField(default=tournaments.models.tournament.new_secret, max_length=24),
                ),
                ("knockout_seeds", models.JSONField(default=list)),
                ("round", models.PositiveSmallIntegerField(default=1)),
                ("rounds_begun", models.PositiveSmallIntegerField(default=0)),
                ("reminded_round", models.PositiveSmallIntegerField(default=0)),
                ("kick_off_at", models.DateTimeField(null=True)),
                ("due_at", models.DateTimeField(db_index=True, null=True)),
                ("version", models.PositiveIntegerField(default=0)),
                (
                    "admins",
                    models.ManyToManyField(
                        blank=True,
                        help_text="Staff who may also manage this tournament.",
                        limit_choices_to={"is_staff": True},
                        related_name="+",
                        to=settings.AUTH_USER_MODEL,
                        verbose_name="other admins",
                    ),
                ),
                (
                    "champion",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="titles",
                        to="teams.team",
                        verbose_name="champion",
                    ),
                ),
                (
                    "created_by",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="+",
                        to=settings.AUTH_USER_MODEL,
                        verbose_name="made by",
                    ),
                ),
            ],
            options={
                "verbose_name": "tournament",
                "verbose_name_plural": "tournaments",
            },
        ),
        migrations.CreateModel(
            name="LogLine",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("at", models.DateTimeField(default=django.utils.timezone.now)),
                ("by_name", models.TextField(blank=True)),
                ("what", models.TextField()),
                ("why", models.TextField(blank=True)),
                (
                    "by",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="+",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
                (
                    "tournament",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="log",
                        to="tournaments.tournament",
                    ),
                ),
            ],
            options={
                "ordering": ["-pk"],
            },
        ),
        migrations.CreateModel(
            name="Entry",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("position", models.PositiveIntegerField()),
                ("seed", models.PositiveSmallIntegerField(null=True)),
                ("lot", models.PositiveSmallIntegerField(null=True)),
                ("group", models.PositiveSmallIntegerField(null=True)),
                ("withdrawn", models.BooleanField(default=False)),
                ("ranks_last", models.BooleanField(default=False)),
                (
                    "team",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT, related_name="entries", to="teams.team"
                    ),
                ),
                (
                    "tournament",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="entries",
                        to="tournaments.tournament",
                    ),
                ),
            ],
            options={
                "verbose_name": "entry",
                "verbose_name_plural": "entries",
            },
        ),
        migrations.CreateModel(
            name="Announcement",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("text", models.TextField(max_length=1000, verbose_name="text")),
                ("at", models.DateTimeField(default=django.utils.timezone.now)),
                (
                    "tournament",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="announcements",
                        to="tournaments.tournament",
                    ),
                ),
            ],
            options={
                "ordering": ["-pk"],
            },
        ),
        migrations.CreateModel(
            name="Fixture",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("round", models.PositiveSmallIntegerField()),
                ("slot", models.PositiveSmallIntegerField()),
                ("third_place", models.BooleanField(default=False)),
                ("group", models.PositiveSmallIntegerField(null=True)),
                (
                    "status",
                    models.CharField(
                        choices=[
                            ("pending", "to be played"),
                            ("live", "live"),
                            ("played", "played"),
                            ("walkover", "walkover"),
                        ],
                        default="pending",
                        max_length=8,
                    ),
                ),
                ("begun_at", models.DateTimeField(null=True)),
                ("goals", models.JSONField(null=True)),
                ("shoot_out", models.JSONField(null=True)),
                ("demerits", models.JSONField(null=True)),
                (
                    "winner",
                    models.CharField(blank=True, choices=[("home", "home"), ("away", "away")], max_length=4),
                ),
                ("corrected", models.BooleanField(default=False)),
                (
                    "away",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to="tournaments.entry",
                    ),
                ),
                (
                    "home",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to="tournaments.entry",
                    ),
                ),
                (
                    "match",
                    models.OneToOneField(
                        null=True,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="fixture",
                        to="matches.match",
                    ),
                ),
                (
                    "tournament",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="fixtures",
                        to="tournaments.tournament",
                    ),
                ),
            ],
            options={
                "verbose_name": "fixture",
                "verbose_name_plural": "fixtures",
                "ordering": ["round", "third_place", "slot"],
                "indexes": [
                    models.Index(
                        condition=models.Q(("status", "live")), fields=["status"], name="live_fixtures"
                    )
                ],
                "constraints": [
                    models.UniqueConstraint(
                        fields=("tournament", "round", "slot", "third_place"), name="one_fixture_to_a_slot"
                    )
                ],
            },
        ),
        migrations.AddConstraint(
            model_name="entry",
            constraint=models.UniqueConstraint(fields=("tournament", "team"), name="a_team_enters_once"),
        ),
    ]
