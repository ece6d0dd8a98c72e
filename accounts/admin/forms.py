from typing import Any

from django.core.exceptions import ValidationError
from django.forms import BaseForm
from rest_framework import serializers

from inbetween_api.http.errors import as_problem
from inbetween_api.http.fields import Name


class ReadsName(BaseForm):
    def clean_name(self) -> str:
        """As the API reads it."""
        field: Any = self.fields["name"]
        try:
            return str(Name(field.max_length).run_validation(self.cleaned_data["name"]))
        except serializers.ValidationError as refusal:
            raise ValidationError(as_problem(refusal).detail) from None
