from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("teams", "0005_roulette_transfers"),
    ]

    operations = [
        migrations.AlterField(
            model_name="team",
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
    ]
