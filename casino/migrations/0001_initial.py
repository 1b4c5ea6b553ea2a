import django.core.validators
import django.db.models.deletion
from django.db import migrations, models

import teams.names


class Migration(migrations.Migration):
    initial = True

    dependencies = [
        ("teams", "0001_initial"),
    ]

    operations = [
        migrations.CreateModel(
            name="Table",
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
                        max_length=40,
                        unique=True,
                        validators=[teams.names.validate_name],
                        verbose_name="name",
                    ),
                ),
                (
                    "house",
                    models.CharField(
                        choices=[("uk", "UK"), ("american", "American"), ("europa", "Europa")],
                        max_length=10,
                        verbose_name="house rules",
                    ),
                ),
                (
                    "is_open",
                    models.BooleanField(
                        default=True,
                        help_text="Closing pays a drawn spin, returns all other bets and changes all tokens back.",
                        verbose_name="open",
                    ),
                ),
                (
                    "six_line_odds",
                    models.PositiveSmallIntegerField(
                        choices=[(5, "5 to 1"), (6, "6 to 1")],
                        default=5,
                        help_text="Warning: 6 to 1 is a misprint on one American sheet. It returns more than is staked, so players can make coins at will. Bets already laid keep their odds.",
                        verbose_name="a six line pays",
                    ),
                ),
                (
                    "betting_seconds",
                    models.PositiveSmallIntegerField(
                        default=15,
                        help_text="From the first chip.",
                        validators=[
                            django.core.validators.MinValueValidator(5),
                            django.core.validators.MaxValueValidator(600),
                        ],
                        verbose_name="seconds to bet",
                    ),
                ),
                (
                    "launch_seconds",
                    models.PositiveSmallIntegerField(
                        default=5,
                        help_text="Under American rules the call comes first.",
                        validators=[
                            django.core.validators.MinValueValidator(1),
                            django.core.validators.MaxValueValidator(60),
                        ],
                        verbose_name="seconds between the launch and the call",
                    ),
                ),
                (
                    "spin_seconds",
                    models.PositiveSmallIntegerField(
                        default=3,
                        help_text="After both the launch and the call.",
                        validators=[
                            django.core.validators.MinValueValidator(1),
                            django.core.validators.MaxValueValidator(60),
                        ],
                        verbose_name="seconds until the ball drops",
                    ),
                ),
                (
                    "dolly_seconds",
                    models.PositiveSmallIntegerField(
                        default=3,
                        help_text="After the winners are paid.",
                        validators=[
                            django.core.validators.MinValueValidator(1),
                            django.core.validators.MaxValueValidator(60),
                        ],
                        verbose_name="seconds until the dolly is lifted",
                    ),
                ),
                (
                    "idle_minutes",
                    models.PositiveSmallIntegerField(
                        default=10,
                        validators=[
                            django.core.validators.MinValueValidator(1),
                            django.core.validators.MaxValueValidator(1440),
                        ],
                        verbose_name="minutes until an idle seat is cashed in",
                    ),
                ),
                ("version", models.PositiveBigIntegerField(default=0, editable=False)),
                ("edition", models.PositiveIntegerField(default=0, editable=False)),
                (
                    "wallet",
                    models.OneToOneField(
                        editable=False,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to="teams.wallet",
                    ),
                ),
            ],
            options={
                "verbose_name": "table",
                "verbose_name_plural": "tables",
                "permissions": [("call_no_spin", "Can call No spin")],
            },
        ),
        migrations.CreateModel(
            name="Round",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("seed", models.CharField(editable=False, max_length=64)),
                ("commitment", models.CharField(max_length=64, verbose_name="commitment")),
                ("six_line_odds", models.PositiveSmallIntegerField(verbose_name="a six line pays")),
                (
                    "phase",
                    models.CharField(
                        choices=[
                            ("open", "bets open"),
                            ("launched", "ball launched, bets open"),
                            ("called", "no more bets"),
                            ("spinning", "no more bets, ball running"),
                            ("marked", "number marked"),
                            ("paid", "winners paid"),
                            ("over", "over"),
                            ("no-spin", "no spin"),
                        ],
                        default="open",
                        max_length=10,
                        verbose_name="phase",
                    ),
                ),
                ("due_at", models.DateTimeField(null=True)),
                ("pocket", models.CharField(blank=True, max_length=2, verbose_name="pocket")),
                (
                    "no_spin",
                    models.CharField(
                        blank=True,
                        choices=[
                            ("ball-left", "the ball left the wheel"),
                            ("rode-the-rim", "the ball rode the rim"),
                            ("too-few-turns", "the ball made fewer than three turns"),
                            ("wheel-stopped", "the wheel stopped"),
                            ("fell-in", "something fell into the wheel"),
                            ("fault", "a fault interrupted the round"),
                            ("closed", "the table closed"),
                        ],
                        max_length=16,
                        verbose_name="No spin, because",
                    ),
                ),
                ("staked", models.PositiveBigIntegerField(default=0, verbose_name="staked")),
                ("returned", models.PositiveBigIntegerField(default=0, verbose_name="returned")),
                ("revealed_at", models.DateTimeField(null=True, verbose_name="when")),
                ("ended_at", models.DateTimeField(null=True)),
                (
                    "table",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="rounds",
                        to="casino.table",
                        verbose_name="table",
                    ),
                ),
            ],
            options={
                "verbose_name": "round",
                "verbose_name_plural": "rounds",
            },
        ),
        migrations.CreateModel(
            name="Limit",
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
                            ("straight-up", "Straight up"),
                            ("split", "Split"),
                            ("street", "Street"),
                            ("corner", "Corner"),
                            ("five-number", "Five-number"),
                            ("six-line", "Six line"),
                            ("dozen", "Dozen"),
                            ("column", "Column"),
                            ("even-chance", "Even chance"),
                            ("side-bet", "Side bet"),
                        ],
                        max_length=12,
                        verbose_name="bet",
                    ),
                ),
                (
                    "minimum",
                    models.PositiveIntegerField(
                        validators=[
                            django.core.validators.MinValueValidator(1),
                            django.core.validators.MaxValueValidator(1000000),
                        ],
                        verbose_name="minimum",
                    ),
                ),
                (
                    "maximum",
                    models.PositiveIntegerField(
                        validators=[
                            django.core.validators.MinValueValidator(1),
                            django.core.validators.MaxValueValidator(1000000),
                        ],
                        verbose_name="maximum",
                    ),
                ),
                (
                    "table",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="limits",
                        to="casino.table",
                    ),
                ),
            ],
            options={
                "verbose_name": "limit",
                "verbose_name_plural": "limits",
                "ordering": ["pk"],
            },
        ),
        migrations.CreateModel(
            name="CarriedTokens",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("tokens", models.PositiveBigIntegerField()),
                ("paid_each", models.PositiveIntegerField()),
                (
                    "team",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="carried_tokens",
                        to="teams.team",
                    ),
                ),
                (
                    "table",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT, related_name="carried", to="casino.table"
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Wager",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("bets", models.JSONField(verbose_name="bets")),
                ("nonce", models.CharField(blank=True, max_length=64)),
                ("token_value", models.PositiveIntegerField(null=True, verbose_name="token value")),
                ("staked", models.PositiveBigIntegerField(verbose_name="staked")),
                ("returned", models.PositiveBigIntegerField(null=True, verbose_name="returned")),
                (
                    "round",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="wagers",
                        to="casino.round",
                    ),
                ),
                (
                    "team",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="wagers",
                        to="teams.team",
                        verbose_name="team",
                    ),
                ),
            ],
            options={
                "verbose_name": "wager",
                "verbose_name_plural": "wagers",
            },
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
                ("colour", models.PositiveSmallIntegerField(null=True)),
                ("token_value", models.PositiveIntegerField(null=True)),
                ("tokens", models.PositiveBigIntegerField(default=0)),
                ("idle_at", models.DateTimeField(db_index=True)),
                (
                    "team",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="table_seats",
                        to="teams.team",
                    ),
                ),
                (
                    "table",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="seats",
                        to="casino.table",
                    ),
                ),
            ],
            options={
                "constraints": [
                    models.UniqueConstraint(fields=("table", "team"), name="one_seat_to_a_player"),
                    models.UniqueConstraint(fields=("table", "colour"), name="one_player_to_a_colour"),
                    models.CheckConstraint(
                        condition=models.Q(
                            ("tokens", 0),
                            models.Q(("colour__isnull", False), ("token_value__isnull", False)),
                            _connector="OR",
                        ),
                        name="tokens_have_a_colour_and_a_value",
                    ),
                ],
            },
        ),
        migrations.AddIndex(
            model_name="round",
            index=models.Index(fields=["table", "-id"], name="round_history"),
        ),
        migrations.AddIndex(
            model_name="round",
            index=models.Index(
                condition=models.Q(("due_at__isnull", False)), fields=["due_at"], name="round_due"
            ),
        ),
        migrations.AddConstraint(
            model_name="round",
            constraint=models.UniqueConstraint(
                condition=models.Q(("ended_at", None)), fields=("table",), name="one_round_at_a_time"
            ),
        ),
        migrations.AddConstraint(
            model_name="round",
            constraint=models.CheckConstraint(
                condition=models.Q(("pocket", ""), ("no_spin", ""), _connector="OR"),
                name="a_drawn_round_is_never_a_no_spin",
            ),
        ),
        migrations.AddConstraint(
            model_name="limit",
            constraint=models.UniqueConstraint(fields=("table", "kind"), name="one_limit_to_a_kind"),
        ),
        migrations.AddConstraint(
            model_name="limit",
            constraint=models.CheckConstraint(
                condition=models.Q(("minimum__lte", models.F("maximum"))),
                name="minimum_within_maximum",
                violation_error_message="The minimum cannot be above the maximum.",
            ),
        ),
        migrations.AddIndex(
            model_name="wager",
            index=models.Index(fields=["team", "-id"], name="wager_history"),
        ),
        migrations.AddIndex(
            model_name="wager",
            index=models.Index(condition=models.Q(("returned", None)), fields=["team"], name="wager_unpaid"),
        ),
        migrations.AddConstraint(
            model_name="wager",
            constraint=models.UniqueConstraint(fields=("round", "team"), name="one_wager_to_a_round"),
        ),
    ]
