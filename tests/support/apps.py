from accounts.models import App
from accounts.services import create_app
from tests.support.client import Caller


class AppCaller(Caller):
    def __init__(self, name="Chat bot", **fields):
        create_app(app := App(name=name, **fields))
        super().__init__(app.new_key)
        self.app = app

    def person(self, external_id, name=None):
        return Caller(**self.post("auth/external/", {"external_id": external_id, "name": name}))
