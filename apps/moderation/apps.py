from django.apps import AppConfig
from django.db.models.signals import post_migrate


class ModerationConfig(AppConfig):
    name = "apps.moderation"

    def ready(self) -> None:
        from apps.accounts import live_parts
        from apps.accounts.signals import guest_logging_in
        from apps.moderation import personal_data, roles
        from apps.moderation.services import flagging, notices
        from apps.profiles import export
        from apps.profiles.deleting import account_deleted
        from apps.tables.signals import table_finished

        post_migrate.connect(roles.create_group, sender=self)
        table_finished.connect(flagging.flag_farming)
        guest_logging_in.connect(personal_data.move_to_member)
        account_deleted.connect(personal_data.forget)
        export.register("moderation", personal_data.export)
        live_parts.register(notices.LIVE_PART, notices.render)
