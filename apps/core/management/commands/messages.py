from typing import Any

from babel.messages.catalog import Catalog
from babel.messages.pofile import write_po
from django.conf import settings
from django.core.management.base import BaseCommand, CommandError

from apps.core.catalogues import DOMAINS, BrokenCatalogue, catalogue_path, read_catalogue
from apps.core.extraction import extract_domain

HEADER = "# Ezo's texts. The translations are model-written and await native review."


class Command(BaseCommand):
    help = "Brings the .po files up to date with the strings in the source."
    requires_system_checks = []

    def handle(self, *args: Any, **options: Any) -> None:
        for domain in DOMAINS:
            template = extract_domain(settings.CATALOGUE_DIR.parent, domain)
            for language, _ in settings.LANGUAGES:
                try:
                    self._refresh(language, domain, template)
                except BrokenCatalogue as error:
                    raise CommandError(error) from None

    def _refresh(self, language: str, domain: str, template: Catalog) -> None:
        path = catalogue_path(language, domain)
        catalogue = read_catalogue(path) if path.exists() else Catalog(language, project="Ezo", fuzzy=False)
        catalogue.update(template, no_fuzzy_matching=True, update_creation_date=False)
        catalogue.header_comment = HEADER
        untranslated = [message for message in catalogue if message.id and not _has_text(message.string)]
        if language == settings.LANGUAGE_CODE:
            for message in untranslated:
                message.string = message.id
        elif untranslated:
            self.stdout.write(
                f"{path.relative_to(settings.CATALOGUE_DIR.parent)}: {len(untranslated)} to translate"
            )
        path.parent.mkdir(parents=True, exist_ok=True)
        with path.open("wb") as file:
            write_po(file, catalogue, width=110, ignore_obsolete=True, include_lineno=False)


def _has_text(translation: str | tuple[str, ...] | list[str] | None) -> bool:
    return bool(translation) and all(translation or ())
