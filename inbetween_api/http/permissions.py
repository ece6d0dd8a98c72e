from typing import Any

from rest_framework.permissions import IsAuthenticated
from rest_framework.request import Request


class SignedInUnlessOpen(IsAuthenticated):
    """Anyone may use a view's `open_methods`, and an app one that `takes_app_keys`.

    A view says so there, and not in `permission_classes`, which would shut out the classes that a site adds.
    """

    def has_permission(self, request: Request, view: Any) -> bool:
        is_open = request.method in getattr(view, "open_methods", ())
        return is_open or getattr(view, "app", None) is not None or super().has_permission(request, view)
