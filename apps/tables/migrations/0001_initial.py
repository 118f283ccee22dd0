import datetime

import django.db.models.deletion
import django.utils.timezone
from django.conf import settings
from django.db import migrations, models


class Migration(migrations.Migration):
    initial = True

    dependencies = [
        migrations.swappable_dependency(settings.AUTH_USER_MODEL),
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
                ("code", models.CharField(max_length=9, unique=True)),
                ("game", models.CharField(max_length=20)),
                ("options", models.JSONField()),
                (
                    "origin",
                    models.CharField(
                        choices=[
                            ("hosted", "Hosted"),
                            ("rematch", "Rematch"),
                            ("challenge", "Challenge"),
                            ("quick_play", "Quick Play"),
                        ],
                        default="hosted",
                        max_length=10,
                    ),
                ),
                (
                    "mode",
                    models.CharField(
                        choices=[("free", "Free"), ("rated", "Rated"), ("coins", "Coins")],
                        default="free",
                        max_length=10,
                    ),
                ),
                ("stake", models.PositiveIntegerField(default=0, help_text="Coins from each seat")),
                ("access", models.CharField(choices=[("open", "Open"), ("closed", "Closed")], max_length=10)),
                ("password_hash", models.CharField(blank=True, max_length=128)),
                (
                    "clock_name",
                    models.CharField(
                        blank=True, help_text="Empty for a lone human against bots", max_length=10
                    ),
                ),
                (
                    "status",
                    models.CharField(
                        choices=[
                            ("waiting", "Waiting"),
                            ("dealing", "Dealing"),
                            ("playing", "Playing"),
                            ("over", "Over"),
                        ],
                        default="waiting",
                        max_length=10,
                    ),
                ),
                ("version", models.PositiveIntegerField(default=0)),
                ("ply", models.PositiveIntegerField(default=0)),
                ("hand_number", models.PositiveIntegerField(default=0)),
                ("stored_state", models.JSONField(help_text="The game's whole state, hidden tiles included")),
                (
                    "secret",
                    models.CharField(
                        blank=True, help_text="Of the hand being dealt or played", max_length=64
                    ),
                ),
                (
                    "revealed_proof",
                    models.JSONField(help_text="Of the hand just ended, until the next is dealt", null=True),
                ),
                (
                    "due",
                    models.CharField(
                        blank=True,
                        choices=[
                            ("expiry", "Expiry"),
                            ("no_show", "No Show"),
                            ("deal", "Deal"),
                            ("timeout", "Timeout"),
                            ("bot_move", "Bot Move"),
                            ("offer", "Offer"),
                        ],
                        max_length=10,
                    ),
                ),
                ("due_at", models.DateTimeField(null=True)),
                ("reserves_ms", models.JSONField(default=list)),
                (
                    "time_added",
                    models.DurationField(
                        default=datetime.timedelta, help_text="For outages during this turn"
                    ),
                ),
                ("listed", models.BooleanField(default=False, help_text="Shown in the lobby")),
                ("unlist_at", models.DateTimeField(null=True)),
                (
                    "reason",
                    models.CharField(
                        blank=True,
                        choices=[
                            ("played", "Played"),
                            ("resigned", "Resigned"),
                            ("timeout", "Timeout"),
                            ("agreed", "Agreed"),
                            ("called_off", "Called Off"),
                            ("annulled", "Annulled"),
                        ],
                        max_length=10,
                    ),
                ),
                (
                    "lapsed",
                    models.CharField(
                        blank=True,
                        choices=[
                            ("expiry", "Expiry"),
                            ("no_show", "No Show"),
                            ("deal", "Deal"),
                            ("timeout", "Timeout"),
                            ("bot_move", "Bot Move"),
                            ("offer", "Offer"),
                        ],
                        help_text="The deadline that called it off",
                        max_length=10,
                    ),
                ),
                ("winners", models.JSONField(default=list)),
                (
                    "rematch_mode",
                    models.CharField(
                        blank=True,
                        choices=[("free", "Free"), ("rated", "Rated"), ("coins", "Coins")],
                        help_text="Fixed at the end",
                        max_length=10,
                    ),
                ),
                ("created_at", models.DateTimeField(default=django.utils.timezone.now)),
                ("started_at", models.DateTimeField(help_text="The first deal", null=True)),
                ("ended_at", models.DateTimeField(null=True)),
                (
                    "host",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
                (
                    "rematch",
                    models.OneToOneField(
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="+",
                        to="tables.table",
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Settlement",
            fields=[
                (
                    "table",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE,
                        primary_key=True,
                        serialize=False,
                        to="tables.table",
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
                ("number", models.PositiveSmallIntegerField()),
                (
                    "bot",
                    models.CharField(
                        blank=True, help_text="The level of the bot that plays this seat", max_length=10
                    ),
                ),
                (
                    "live",
                    models.BooleanField(
                        default=True, help_text="Until the table is over, or the player has left it"
                    ),
                ),
                ("against_people", models.BooleanField()),
                ("online", models.BooleanField(default=False)),
                ("went_offline_at", models.DateTimeField(null=True)),
                ("ready", models.BooleanField(default=False, help_text="For the coming deal")),
                ("cut", models.CharField(blank=True, max_length=64)),
                ("offers", models.JSONField(default=list)),
                (
                    "left_order",
                    models.PositiveSmallIntegerField(
                        help_text="Rises with each player who leaves", null=True
                    ),
                ),
                (
                    "left_by",
                    models.CharField(
                        blank=True,
                        choices=[
                            ("played", "Played"),
                            ("resigned", "Resigned"),
                            ("timeout", "Timeout"),
                            ("agreed", "Agreed"),
                            ("called_off", "Called Off"),
                            ("annulled", "Annulled"),
                        ],
                        max_length=10,
                    ),
                ),
                (
                    "stand_in",
                    models.CharField(
                        blank=True, help_text="The level of the bot that plays on", max_length=10
                    ),
                ),
                (
                    "place",
                    models.PositiveSmallIntegerField(
                        help_text="1 is best; partners and ties share one", null=True
                    ),
                ),
                (
                    "wanted_rated",
                    models.BooleanField(default=False, help_text="In quick play, whatever the table became"),
                ),
                ("rating", models.IntegerField(help_text="At a rated table: before this match", null=True)),
                ("provisional", models.BooleanField(default=False)),
                ("rating_change", models.IntegerField(null=True)),
                (
                    "payout",
                    models.PositiveIntegerField(
                        help_text="At a coin table: this seat's share of the pot", null=True
                    ),
                ),
                (
                    "user",
                    models.ForeignKey(
                        db_index=False,
                        null=True,
                        on_delete=django.db.models.deletion.PROTECT,
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
                (
                    "table",
                    models.ForeignKey(
                        db_index=False, on_delete=django.db.models.deletion.CASCADE, to="tables.table"
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Move",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("ply", models.PositiveIntegerField()),
                ("hand_number", models.PositiveIntegerField()),
                ("seat", models.PositiveSmallIntegerField()),
                ("text", models.CharField(max_length=64)),
                (
                    "by_stand_in",
                    models.BooleanField(default=False, help_text="Made by a bot, for a player who had left"),
                ),
                ("played_at", models.DateTimeField(default=django.utils.timezone.now)),
                (
                    "table",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="moves",
                        to="tables.table",
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Hand",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("number", models.PositiveIntegerField()),
                (
                    "secret",
                    models.CharField(blank=True, help_text="Empty in a game with no deal", max_length=64),
                ),
                ("cuts", models.JSONField()),
                ("deal", models.JSONField()),
                (
                    "final_view",
                    models.JSONField(help_text="A spectator's view when the hand ended", null=True),
                ),
                (
                    "table",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="hands",
                        to="tables.table",
                    ),
                ),
            ],
        ),
        migrations.AddIndex(
            model_name="table",
            index=models.Index(
                condition=models.Q(("due_at__isnull", False)), fields=["due_at"], name="table_due"
            ),
        ),
        migrations.AddIndex(
            model_name="table",
            index=models.Index(
                condition=models.Q(("unlist_at__isnull", False)), fields=["unlist_at"], name="table_unlist"
            ),
        ),
        migrations.AddIndex(
            model_name="table",
            index=models.Index(
                condition=models.Q(("listed", True)), fields=["created_at"], name="table_listed"
            ),
        ),
        migrations.AddConstraint(
            model_name="seat",
            constraint=models.UniqueConstraint(fields=("table", "number"), name="one_player_per_seat"),
        ),
        migrations.AddConstraint(
            model_name="seat",
            constraint=models.UniqueConstraint(fields=("user", "table"), name="one_seat_per_table"),
        ),
        migrations.AddConstraint(
            model_name="seat",
            constraint=models.UniqueConstraint(
                condition=models.Q(("against_people", True), ("live", True)),
                fields=("user",),
                name="one_live_seat_against_people",
            ),
        ),
        migrations.AddConstraint(
            model_name="seat",
            constraint=models.CheckConstraint(
                condition=models.Q(
                    ("user__isnull", False), models.Q(("bot", ""), _negated=True), _connector="OR"
                ),
                name="seat_has_a_player",
            ),
        ),
        migrations.AddConstraint(
            model_name="move",
            constraint=models.UniqueConstraint(fields=("table", "ply"), name="one_move_per_ply"),
        ),
        migrations.AddConstraint(
            model_name="hand",
            constraint=models.UniqueConstraint(fields=("table", "number"), name="one_deal_per_hand"),
        ),
    ]
