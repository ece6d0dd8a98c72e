from typing import Any

from django import forms
from django.core.exceptions import ValidationError
from rest_framework import serializers

from inbetween_api.http.errors import as_problem
from inbetween_api.http.fields import Name
from inbetween_api.problems import Problem

MOST_REASON_LENGTH = 500


class _Reason(forms.CharField):
    def has_changed(self, initial: Any, data: Any) -> bool:
        """Or the log would list it among the fields that were changed."""
        return False


class ReasonForm(forms.Form):
    reason = _Reason(
        max_length=MOST_REASON_LENGTH,
        required=False,
        help_text="For the staff log. Players do not see it.",
        widget=forms.TextInput({"class": "vLargeTextField"}),
    )


class ReadsName(forms.BaseForm):
    def clean_name(self) -> str:
        """As the API reads it."""
        field: Any = self.fields["name"]
        if not self.cleaned_data["name"]:
            return ""
        try:
            return str(Name(field.max_length).run_validation(self.cleaned_data["name"]))
        except serializers.ValidationError as refusal:
            raise ValidationError(as_problem(refusal).detail) from None


class ConfirmationForm(ReasonForm, ReadsName):
    def __init__(self, data: Any, fields: dict[str, forms.Field] | None = None, *, needs_reason: bool = False) -> None:
        super().__init__(data)
        self.fields["reason"].required = needs_reason
        self.fields = {**(fields or {}), **self.fields}

    def choices(self) -> dict[str, Any]:
        return {name: value for name, value in self.cleaned_data.items() if name != "reason"}


def show_on_fields(form: forms.Form, problem: Problem) -> None:
    for error in problem.members.get("errors") or [{"pointer": "", "detail": problem.detail}]:
        field = error["pointer"].rpartition("/")[2]
        form.add_error(field if field in form.fields else None, error["detail"])
