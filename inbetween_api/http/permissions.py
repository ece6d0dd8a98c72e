from typing import Any

from rest_framework.permissions import IsAuthenticated
from rest_framework.request import Request


class SignedInUnlessOpen(IsAuthenticated):
    """Anyone may use a view's `open_methods`.

    A view says so there, and not in `permission_classes`, which would shut out the classes that a site adds.
    """

    def has_permission(self, request: Request, view: Any) -> bool:
        return request.method in getattr(view, "open_methods", ()) or super().has_permission(request, view)
