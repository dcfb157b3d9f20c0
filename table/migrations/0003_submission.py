import django.contrib.messages.storage.cookie
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("table", "0002_people_and_browsers"),
    ]

    operations = [
        migrations.CreateModel(
            name="Submission",
            fields=[
                ("digest", models.CharField(max_length=64, primary_key=True, serialize=False)),
                ("sent_at", models.DateTimeField()),
                (
                    "location",
                    models.TextField(blank=True, help_text="Where it led. Empty until it is done."),
                ),
                (
                    "messages",
                    models.JSONField(
                        decoder=django.contrib.messages.storage.cookie.MessageDecoder,
                        default=list,
                        encoder=django.contrib.messages.storage.cookie.MessageEncoder,
                    ),
                ),
            ],
            options={
                "default_permissions": (),
            },
        ),
    ]
