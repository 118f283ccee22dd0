from django.apps import AppConfig
from django.conf import settings


class OperationsConfig(AppConfig):
    name = "apps.operations"

    def ready(self) -> None:
        from prometheus_client import REGISTRY

        from apps.core import jobs
        from apps.operations import health
        from apps.operations.site_metrics import SiteCollector

        REGISTRY.register(SiteCollector())
        if settings.CLUSTER:
            jobs.every("heartbeat", health.HEARTBEAT_EVERY, health.note_heartbeat)
