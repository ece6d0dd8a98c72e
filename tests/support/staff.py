import html
import re

from django.contrib.auth.models import Group, Permission
from django.test import Client
from django.utils.html import strip_tags

from accounts.models import User


def staff_with(*codenames, viewing=("view_table", "view_user"), group=None):
    user = User.objects.create_user(f"staff{User.objects.count()}", is_staff=True)
    user.user_permissions.set(Permission.objects.filter(codename__in=(*viewing, *codenames)))
    user.groups.set(Group.objects.filter(name=group))
    client = Client()
    client.force_login(user)
    return client


def words_on(response):
    """What a page's main part says."""
    assert response.status_code == 200
    return " ".join(html.unescape(strip_tags(re.sub("<t[dh]", r" \g<0>", response.text.partition("<main")[2]))).split())
