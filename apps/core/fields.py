from collections.abc import Sequence
from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _


class DefaultChoiceField(forms.ChoiceField):
    """A choice that may be left out, and is read whatever its letter case or surrounding spaces."""

    def __init__(self, choices: Sequence[tuple[Any, Any]], default: str) -> None:
        errors = {"invalid_choice": _("Choose one of the options shown.")}
        super().__init__(choices=choices, required=False, initial=default, error_messages=errors)

    def to_python(self, value: Any) -> str:
        return str(value or "").strip().lower() or str(self.initial)

    def bound_data(self, data: Any, initial: Any) -> str:
        return self.to_python(data)
