from django.contrib.auth.models import Permission
from django.test import Client

from accounts.models import User


def staff_with(*codenames):
    user = User.objects.create_user(f"staff{User.objects.count()}", is_staff=True)
    user.user_permissions.set(Permission.objects.filter(codename__in=("view_table", "view_user", *codenames)))
    client = Client()
    client.force_login(user)
    return client
