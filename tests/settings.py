"""The product's settings, with a throwaway data folder and a quick password hash."""

import atexit
import os
import shutil
import tempfile

for _name in [name for name in os.environ if name.startswith("INBETWEEN_")]:
    del os.environ[_name]
os.environ["INBETWEEN_DATA_DIR"] = _folder = tempfile.mkdtemp(prefix="inbetween-tests-")
atexit.register(shutil.rmtree, _folder, ignore_errors=True)

from inbetween_api.settings import *  # noqa: E402, F403
from inbetween_api.settings import DATABASES  # noqa: E402

PASSWORD_HASHERS = ["django.contrib.auth.hashers.MD5PasswordHasher"]
# Every test client loads the middleware anew, and WhiteNoise would list every static file each time.
WHITENOISE_AUTOREFRESH = True
if "sqlite" in DATABASES["default"]["ENGINE"]:
    # A file, since threads cannot share a database that is in memory.
    DATABASES["default"]["TEST"] = {"NAME": f"{_folder}/test.sqlite3"}
    DATABASES["default"]["OPTIONS"]["init_command"] += "; PRAGMA synchronous=OFF"
