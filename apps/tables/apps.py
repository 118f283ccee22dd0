from django.apps import AppConfig


class TablesConfig(AppConfig):
    name = "apps.tables"

    def ready(self) -> None:
        from apps.accounts.presence import presence_changed
        from apps.core import deadlines, uptime
        from apps.tables.models import Table
        from apps.tables.services import listing, presence, timing

        deadlines.register("table", deadlines.Deadline(Table, "due_at", timing.act_on_deadline))
        deadlines.register("listing", deadlines.Deadline(Table, "unlist_at", listing.unlist_if_due))
        uptime.outage_ended.connect(timing.credit_outage)
        presence_changed.connect(presence.show_at_table)
        presence_changed.connect(listing.follow_host)
