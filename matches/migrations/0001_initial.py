import django.core.validators
import django.db.models.deletion
import django.utils.timezone
from django.db import migrations, models

import matches.models.challenge


class Migration(migrations.Migration):
    initial = True

    dependencies = [
        ("teams", "0001_initial"),
    ]

    operations = [
        migrations.CreateModel(
            name="Match",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                (
                    "kind",
                    models.CharField(
                        choices=[
                            ("friendly", "friendly"),
                            ("exhibition", "exhibition"),
                            ("tournament", "tournament"),
                            ("guided", "guided match"),
                        ],
                        default="friendly",
                        max_length=12,
                        verbose_name="kind",
                    ),
                ),
                (
                    "status",
                    models.CharField(
                        choices=[
                            ("waiting", "waiting for the managers"),
                            ("live", "live"),
                            ("finished", "finished"),
                            ("abandoned", "abandoned"),
                        ],
                        default="waiting",
                        max_length=12,
                        verbose_name="status",
                    ),
                ),
                (
                    "pace",
                    models.CharField(
                        choices=[("normal", "normal"), ("instant", "instant")],
                        default="normal",
                        max_length=12,
                        verbose_name="pace",
                    ),
                ),
                (
                    "clock_seconds",
                    models.PositiveSmallIntegerField(
                        choices=[(15, "15 s"), (30, "30 s"), (60, "60 s")],
                        default=30,
                        null=True,
                        verbose_name="clock",
                    ),
                ),
                ("must_have_winner", models.BooleanField(default=False, verbose_name="must have a winner")),
                ("rated", models.BooleanField(default=False, verbose_name="rated")),
                ("coach", models.BooleanField(default=False, verbose_name="the coach is allowed")),
                ("competition", models.TextField(blank=True, verbose_name="competition")),
                ("competition_path", models.TextField(blank=True)),
                ("has_people", models.BooleanField(default=True)),
                ("seed", models.CharField(editable=False, max_length=64)),
                ("commitment", models.CharField(editable=False, max_length=64, verbose_name="commitment")),
                ("mini_time", models.PositiveSmallIntegerField(default=1)),
                ("phase", models.CharField(default="betting", max_length=12)),
                ("last_event", models.PositiveIntegerField(default=0)),
                (
                    "conceded_by",
                    models.CharField(blank=True, choices=[("home", "home"), ("away", "away")], max_length=4),
                ),
                ("show_until", models.DateTimeField(default=django.utils.timezone.now)),
                ("clock_started_at", models.DateTimeField(default=django.utils.timezone.now)),
                ("due_at", models.DateTimeField(null=True)),
                (
                    "winner",
                    models.CharField(
                        blank=True,
                        choices=[("home", "home"), ("away", "away")],
                        max_length=4,
                        verbose_name="winner",
                    ),
                ),
                ("correction", models.TextField(blank=True, verbose_name="why the result was corrected")),
                (
                    "created_at",
                    models.DateTimeField(default=django.utils.timezone.now, verbose_name="created"),
                ),
                ("ended_at", models.DateTimeField(null=True, verbose_name="ended")),
            ],
            options={
                "verbose_name": "match",
                "verbose_name_plural": "matches",
                "indexes": [
                    models.Index(
                        condition=models.Q(("due_at__isnull", False)),
                        fields=["due_at"],
                        name="match_next_step",
                    ),
                    models.Index(fields=["status", "-ended_at"], name="match_by_status"),
                    models.Index(fields=["status", "-id"], name="match_by_status_and_age"),
                ],
                "constraints": [
                    models.CheckConstraint(
                        condition=models.Q(
                            models.Q(("due_at__isnull", False), ("status__in", ["waiting", "live"])),
                            models.Q(("due_at__isnull", True), ("status__in", ["finished", "abandoned"])),
                            _connector="OR",
                        ),
                        name="an_unfinished_match_has_a_next_step",
                    ),
                    models.CheckConstraint(
                        condition=models.Q(("coach", True), ("rated", True), _negated=True),
                        name="no_coach_when_rated",
                    ),
                ],
            },
        ),
        migrations.CreateModel(
            name="Challenge",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                (
                    "token",
                    models.CharField(
                        default=matches.models.challenge.new_token, editable=False, max_length=24, unique=True
                    ),
                ),
                ("listed", models.BooleanField(default=False, verbose_name="listed in the lobby")),
                (
                    "pot",
                    models.PositiveIntegerField(
                        default=0,
                        validators=[django.core.validators.MaxValueValidator(100000)],
                        verbose_name="pot",
                    ),
                ),
                (
                    "clock_seconds",
                    models.PositiveSmallIntegerField(
                        choices=[(15, "15 s"), (30, "30 s"), (60, "60 s")], verbose_name="clock"
                    ),
                ),
                ("must_have_winner", models.BooleanField(verbose_name="must have a winner")),
                ("rated", models.BooleanField(verbose_name="rated")),
                ("coach", models.BooleanField(default=False, verbose_name="the coach is allowed")),
                ("expires_at", models.DateTimeField(db_index=True, verbose_name="expires")),
                (
                    "challenger",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="challenges",
                        to="teams.team",
                        verbose_name="challenger",
                    ),
                ),
                (
                    "opponent",
                    models.ForeignKey(
                        blank=True,
                        null=True,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to="teams.team",
                        verbose_name="opponent",
                    ),
                ),
                (
                    "match",
                    models.OneToOneField(
                        null=True,
                        on_delete=django.db.models.deletion.CASCADE,
                        to="matches.match",
                        verbose_name="match",
                    ),
                ),
            ],
            options={
                "verbose_name": "challenge",
                "verbose_name_plural": "challenges",
            },
        ),
        migrations.CreateModel(
            name="Pot",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("stakes", models.JSONField()),
                (
                    "match",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.PROTECT, related_name="pot", to="matches.match"
                    ),
                ),
                (
                    "wallet",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.PROTECT, related_name="+", to="teams.wallet"
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Seat",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                (
                    "side",
                    models.CharField(
                        choices=[("home", "home"), ("away", "away")], max_length=4, verbose_name="side"
                    ),
                ),
                ("name", models.TextField(verbose_name="name")),
                (
                    "rating",
                    models.DecimalField(
                        decimal_places=2,
                        max_digits=8,
                        validators=[
                            django.core.validators.MinValueValidator(1),
                            django.core.validators.MaxValueValidator(10000),
                        ],
                        verbose_name="rating",
                    ),
                ),
                ("captain", models.PositiveSmallIntegerField(verbose_name="captain")),
                ("squad", models.JSONField()),
                (
                    "computer_level",
                    models.CharField(
                        blank=True,
                        choices=[
                            ("auto", "automatic slips"),
                            ("novice", "novice"),
                            ("club", "club"),
                            ("expert", "expert"),
                        ],
                        max_length=10,
                        verbose_name="computer level",
                    ),
                ),
                ("chips", models.JSONField(verbose_name="chips left")),
                ("combinations", models.JSONField(verbose_name="combinations left")),
                ("points", models.PositiveIntegerField(default=0)),
                ("set_piece_goals", models.PositiveSmallIntegerField(default=0)),
                ("blanks", models.PositiveSmallIntegerField(default=0)),
                ("booked", models.JSONField(default=list)),
                ("sent_off", models.JSONField(default=list)),
                ("last_nonce", models.CharField(blank=True, max_length=64)),
                ("shoot_out_goals", models.PositiveSmallIntegerField(null=True)),
                ("final_goals", models.PositiveSmallIntegerField(null=True)),
                ("deadline", models.DateTimeField(null=True)),
                ("timeouts_in_a_row", models.PositiveSmallIntegerField(default=0)),
                ("seen_at", models.DateTimeField(null=True)),
                (
                    "match",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="seats",
                        to="matches.match",
                        verbose_name="match",
                    ),
                ),
                (
                    "team",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="seats",
                        to="teams.team",
                        verbose_name="team",
                    ),
                ),
            ],
            options={
                "verbose_name": "side",
                "verbose_name_plural": "sides",
                "ordering": ["match_id", "-side"],
            },
        ),
        migrations.CreateModel(
            name="Seek",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("since", models.DateTimeField()),
                ("seen_at", models.DateTimeField()),
                (
                    "match",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to="matches.match",
                    ),
                ),
                (
                    "team",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE, related_name="+", to="teams.team"
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Slip",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("mini_time", models.PositiveSmallIntegerField(verbose_name="mini-time")),
                (
                    "status",
                    models.CharField(
                        choices=[("draft", "Draft"), ("in", "In"), ("played", "Played")],
                        default="draft",
                        max_length=6,
                    ),
                ),
                ("version", models.PositiveIntegerField(default=0)),
                ("combination", models.PositiveSmallIntegerField(verbose_name="combination")),
                ("bets", models.JSONField(verbose_name="bets")),
                ("nonce", models.CharField(blank=True, max_length=64, verbose_name="nonce")),
                ("auto", models.BooleanField(default=False, verbose_name="automatic")),
                (
                    "seat",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="slips",
                        to="matches.seat",
                        verbose_name="side",
                    ),
                ),
            ],
            options={
                "verbose_name": "slip",
                "verbose_name_plural": "slips",
            },
        ),
        migrations.CreateModel(
            name="Event",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("number", models.PositiveIntegerField(verbose_name="number")),
                ("type", models.CharField(max_length=20, verbose_name="type")),
                ("data", models.JSONField(verbose_name="data")),
                ("scoreboard", models.JSONField(verbose_name="scoreboard")),
                ("starts_at", models.DateTimeField(verbose_name="build-up starts")),
                ("shown_at", models.DateTimeField(verbose_name="shown")),
                (
                    "match",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="events",
                        to="matches.match",
                        verbose_name="match",
                    ),
                ),
            ],
            options={
                "verbose_name": "event",
                "verbose_name_plural": "events",
                "ordering": ["match_id", "number"],
                "constraints": [
                    models.UniqueConstraint(fields=("match", "number"), name="event_numbers_are_unique")
                ],
            },
        ),
        migrations.CreateModel(
            name="PlayerStatistic",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("is_reversal", models.BooleanField(default=False, verbose_name="reversal")),
                ("created_at", models.DateTimeField(auto_now_add=True, verbose_name="created")),
                ("appearances", models.SmallIntegerField(default=1, verbose_name="appearances")),
                ("goals", models.SmallIntegerField(default=0, verbose_name="goals")),
                ("assists", models.SmallIntegerField(default=0, verbose_name="assists")),
                ("winning_chips", models.SmallIntegerField(default=0, verbose_name="winning chips")),
                ("yellows", models.SmallIntegerField(default=0, verbose_name="yellow cards")),
                ("second_yellows", models.SmallIntegerField(default=0, verbose_name="second yellows")),
                ("reds", models.SmallIntegerField(default=0, verbose_name="red cards")),
                ("points", models.SmallIntegerField(default=0, verbose_name="player points")),
                (
                    "match",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        to="matches.match",
                        verbose_name="match",
                    ),
                ),
                (
                    "player",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT, to="teams.player", verbose_name="player"
                    ),
                ),
            ],
            options={
                "verbose_name": "player statistic",
                "verbose_name_plural": "player statistics",
                "abstract": False,
                "constraints": [
                    models.UniqueConstraint(
                        fields=("match", "player", "is_reversal"), name="playerstatistic_once"
                    )
                ],
            },
        ),
        migrations.CreateModel(
            name="RatingEntry",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("is_reversal", models.BooleanField(default=False, verbose_name="reversal")),
                ("created_at", models.DateTimeField(auto_now_add=True, verbose_name="created")),
                ("change", models.DecimalField(decimal_places=2, max_digits=8, verbose_name="change")),
                (
                    "match",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        to="matches.match",
                        verbose_name="match",
                    ),
                ),
                (
                    "player",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT, to="teams.player", verbose_name="player"
                    ),
                ),
            ],
            options={
                "verbose_name": "rating entry",
                "verbose_name_plural": "rating entries",
                "abstract": False,
                "constraints": [
                    models.UniqueConstraint(
                        fields=("match", "player", "is_reversal"), name="ratingentry_once"
                    )
                ],
            },
        ),
        migrations.AddConstraint(
            model_name="seat",
            constraint=models.UniqueConstraint(fields=("match", "side"), name="one_seat_to_a_side"),
        ),
        migrations.AddConstraint(
            model_name="seat",
            constraint=models.UniqueConstraint(fields=("match", "team"), name="a_team_never_plays_itself"),
        ),
        migrations.AddConstraint(
            model_name="slip",
            constraint=models.UniqueConstraint(fields=("seat", "mini_time"), name="one_slip_to_a_mini_time"),
        ),
    ]
