from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("matches", "0006_indexes_for_lists"),
    ]

    operations = [
        migrations.AddField(
            model_name="challenge",
            name="coach",
            field=models.BooleanField(default=False, verbose_name="the coach is allowed"),
        ),
        migrations.AddField(
            model_name="match",
            name="coach",
            field=models.BooleanField(default=False, verbose_name="the coach is allowed"),
        ),
        migrations.AlterField(
            model_name="match",
            name="clock_seconds",
            field=models.PositiveSmallIntegerField(
                choices=[(15, "15 s"), (30, "30 s"), (60, "60 s")],
                default=30,
                null=True,
                verbose_name="clock",
            ),
        ),
        migrations.AlterField(
            model_name="match",
            name="kind",
            field=models.CharField(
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
        migrations.AlterField(
            model_name="seat",
            name="computer_level",
            field=models.CharField(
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
        migrations.AddConstraint(
            model_name="match",
            constraint=models.CheckConstraint(
                condition=models.Q(("coach", True), ("rated", True), _negated=True),
                name="no_coach_when_rated",
            ),
        ),
    ]
