"""One settings file, driven by the environment. docs/operations.md describes every variable."""

import re
from copy import deepcopy
from datetime import timedelta
from pathlib import Path

from corsheaders.defaults import default_headers

from inbetween_api import __version__, environment

DATA_DIR = environment.data_folder(Path(__file__).resolve().parent.parent)
SECRET_KEY = environment.text("INBETWEEN_SECRET_KEY") or environment.kept_secret_key(DATA_DIR)
DEBUG = False
ALLOWED_HOSTS = environment.items("INBETWEEN_ALLOWED_HOSTS", "*")
PUBLIC_URL, PUBLIC_PATH = environment.public_url("INBETWEEN_PUBLIC_URL")
FORCE_SCRIPT_NAME = PUBLIC_PATH or None
SESSION_COOKIE_PATH = CSRF_COOKIE_PATH = f"{PUBLIC_PATH}/"
if PUBLIC_PATH:
    # Browsers also send the cookies of a site at the root, and of two with one name Django keeps that site's.
    SESSION_COOKIE_NAME, CSRF_COOKIE_NAME = "inbetween_sessionid", "inbetween_csrftoken"
DATABASES = {"default": environment.database(DATA_DIR)}

RATE_LIMITS = environment.switch("INBETWEEN_RATE_LIMITS", default=True)
TRUSTED_PROXIES = environment.number("INBETWEEN_TRUSTED_PROXIES", 0, 0, 10)
REQUEST_THREADS = environment.number("INBETWEEN_THREADS", 4, 1, 64)
MOST_CONNECTIONS = environment.number("INBETWEEN_DB_CONNECTIONS", 2 * REQUEST_THREADS + 2, 1, 256)
SHARE_TRANSACTIONS = environment.switch_or_auto("INBETWEEN_SHARE_TRANSACTIONS")
METRICS = environment.switch("INBETWEEN_METRICS", default=False)
IDLE_WHILE_WAITING = timedelta(hours=environment.number("INBETWEEN_IDLE_WAITING_HOURS", 24, 1, 87_600))
IDLE_WHILE_PLAYING = timedelta(hours=environment.number("INBETWEEN_IDLE_PLAYING_HOURS", 168, 1, 87_600))
REMATCH_WAIT = timedelta(seconds=environment.number("INBETWEEN_REMATCH_WAIT_SECONDS", 60, 0, 3600))
DATA_UPLOAD_MAX_MEMORY_SIZE = 64 * 1024

if environment.switch("INBETWEEN_HTTPS", default=False):
    SECURE_PROXY_SSL_HEADER = ("HTTP_X_FORWARDED_PROTO", "https")
    SECURE_SSL_REDIRECT = SESSION_COOKIE_SECURE = CSRF_COOKIE_SECURE = True
    # The API is exempt because a write must never be redirected, and the probes because they bypass the proxy.
    SECURE_REDIRECT_EXEMPT = [f"^{re.escape(PUBLIC_PATH[1:])}/?(api/v1/|healthz|readyz|metrics)"]
    # HSTS binds a whole host. Under a path the host is someone else's, and its subdomains may always be.
    SECURE_HSTS_SECONDS = 0 if PUBLIC_PATH else 365 * 24 * 3600
    SILENCED_SYSTEM_CHECKS = ["security.W004", "security.W005", "security.W021"]

OWN_APPS = ("inbetween_api", "accounts", "live", "games", "clubs", "tournaments", "webtable")
INSTALLED_APPS = [
    *OWN_APPS,
    "games.apps.OperatorAdminConfig",
    "django.contrib.auth",
    "django.contrib.contenttypes",
    "django.contrib.sessions",
    "django.contrib.messages",
    "django.contrib.staticfiles",
    "corsheaders",
    "rest_framework",
    "knox",
    "drf_spectacular",
    "drf_spectacular_sidecar",
]
MIDDLEWARE = [
    "inbetween_api.ops.logs.log_requests",
    "inbetween_api.ops.metrics.count_requests",
    "corsheaders.middleware.CorsMiddleware",
    "django.middleware.security.SecurityMiddleware",
    "inbetween_api.http.middleware.screen_requests",
    "inbetween_api.ops.health.answer_probes",
    "whitenoise.middleware.WhiteNoiseMiddleware",
    "django.contrib.sessions.middleware.SessionMiddleware",
    "django.middleware.common.CommonMiddleware",
    "django.middleware.csrf.CsrfViewMiddleware",
    "django.contrib.auth.middleware.AuthenticationMiddleware",
    "django.contrib.messages.middleware.MessageMiddleware",
    "django.middleware.clickjacking.XFrameOptionsMiddleware",
]
TEMPLATES = [
    {
        "BACKEND": "django.template.backends.django.DjangoTemplates",
        "APP_DIRS": True,
        "OPTIONS": {
            "context_processors": [
                "django.template.context_processors.request",
                "django.contrib.auth.context_processors.auth",
                "django.contrib.messages.context_processors.messages",
            ]
        },
    }
]
# The default storage tries cookies first, and so builds a signer for every request, even for the API.
MESSAGE_STORAGE = "django.contrib.messages.storage.session.SessionStorage"
SERIALIZATION_MODULES = {"xml": "inbetween_api.db.exact_xml"}
ROOT_URLCONF = "inbetween_api.urls"
WSGI_APPLICATION = "inbetween_api.wsgi.application"
DEFAULT_AUTO_FIELD = "django.db.models.BigAutoField"
TIME_ZONE = environment.time_zone("INBETWEEN_TIME_ZONE")
# Only the API's views activate a language, so the admin and the commands stay in English.
LANGUAGE_CODE = "en"
LOCALE_PATHS = [Path(__file__).resolve().parent / "locale"]
API_LANGUAGES = environment.languages(LOCALE_PATHS[0])
DEFAULT_LANGUAGE = environment.choice("INBETWEEN_LANGUAGE", API_LANGUAGES, "en")
STATIC_URL = f"{PUBLIC_PATH}/static/"
# Served straight from the installed packages, so there is no collectstatic step to forget.
WHITENOISE_USE_FINDERS = True
WHITENOISE_MIMETYPES = {".webmanifest": "application/manifest+json"}

AUTH_USER_MODEL = "accounts.User"
AUTH_PASSWORD_VALIDATORS = [
    {"NAME": f"django.contrib.auth.password_validation.{name}Validator"}
    for name in ("UserAttributeSimilarity", "MinimumLength", "CommonPassword", "NumericPassword")
]
# Eighteen months, so that the phone from last year's festival still works.
TOKEN_LIFETIME = timedelta(days=548)
REST_KNOX = {"TOKEN_TTL": TOKEN_LIFETIME}

CORS_URLS_REGEX = r"^/+(api(/|$)|healthz|readyz)"
CORS_ALLOWED_ORIGINS = environment.origins("INBETWEEN_CORS_ORIGINS")
CORS_ALLOW_ALL_ORIGINS = not CORS_ALLOWED_ORIGINS
_OUR_HEADERS = ("cache-control", "idempotency-key", "if-none-match", "last-event-id", "x-request-id")
CORS_ALLOW_HEADERS = [*default_headers, *_OUR_HEADERS]
CORS_EXPOSE_HEADERS = ["Content-Disposition", "Date", "ETag", "Idempotent-Replayed", "Retry-After", "X-Request-ID"]

REST_FRAMEWORK = {
    "DEFAULT_AUTHENTICATION_CLASSES": ["accounts.authentication.BearerAuthentication"],
    "DEFAULT_PERMISSION_CLASSES": ["inbetween_api.http.permissions.SignedInUnlessOpen"],
    "DEFAULT_THROTTLE_CLASSES": [],
    "DEFAULT_PARSER_CLASSES": [f"inbetween_api.http.parsers.{name}Parser" for name in ("Json", "Form", "Multipart")],
    "DEFAULT_RENDERER_CLASSES": ["rest_framework.renderers.JSONRenderer"],
    "DEFAULT_METADATA_CLASS": None,
    "DEFAULT_SCHEMA_CLASS": "inbetween_api.http.schema.OperationSchema",
    "EXCEPTION_HANDLER": "inbetween_api.http.errors.handle_exception",
    "NUM_PROXIES": TRUSTED_PROXIES,
}
# Copies, so that the server can tell whether a site's settings module has changed the originals.
SHIPPED_MIDDLEWARE, SHIPPED_REST_FRAMEWORK = deepcopy((MIDDLEWARE, REST_FRAMEWORK))
SPECTACULAR_SETTINGS = {
    "TITLE": "In Between API",
    "DESCRIPTION": (
        "The card game In Between (Acey Deucey, Red Dog). Get a token from `auth/guest/`, press Authorize, "
        'create a table with `{"start": true}`, and play what its `legal` lists. Chips are never money.'
    ),
    "VERSION": __version__,
    "SERVERS": [{"url": PUBLIC_PATH}] if PUBLIC_PATH else [],
    "SERVE_INCLUDE_SCHEMA": False,
    "SERVE_AUTHENTICATION": [],
    "SWAGGER_UI_DIST": "SIDECAR",
    "SWAGGER_UI_FAVICON_HREF": "SIDECAR",
    "SWAGGER_UI_SETTINGS": {"deepLinking": True, "validatorUrl": None, "persistAuthorization": True},
    "PARSER_WHITELIST": ["inbetween_api.http.parsers.JsonParser"],
    "COMPONENT_SPLIT_PATCH": False,
    "POSTPROCESSING_HOOKS": [],
    # List the auth routes first, since a newcomer needs a token. The URLconf's own order is by frequency of use.
    "SORT_OPERATIONS": lambda endpoint: ("/auth/guest/" not in endpoint[0], "/auth/" not in endpoint[0]),
    "TAGS": [{"name": tag} for tag in "accounts tables moves seats live history records clubs tournaments".split()],
}

LOGGING = {
    "version": 1,
    "disable_existing_loggers": False,
    "formatters": {"line": {"()": "inbetween_api.ops.logs.LineFormatter"}},
    # Django logs every 4xx response, as `log_requests` already does. Keep only its records with a traceback.
    "filters": {"failures": {"()": "django.utils.log.CallbackFilter", "callback": lambda record: record.exc_info}},
    "handlers": {"stderr": {"class": "logging.StreamHandler", "formatter": "line"}},
    "root": {
        "handlers": ["stderr"],
        "level": environment.choice("INBETWEEN_LOG_LEVEL", ("info", "warning", "error"), "info").upper(),
    },
    "loggers": {
        "django": {"handlers": [], "level": "WARNING"},
        "django.request": {"filters": ["failures"]},
        # runserver's own log line would show the query string, which can hold a stream's ticket.
        "django.server": {"handlers": [], "level": "CRITICAL"},
        "uvicorn": {"level": "WARNING"},
    },
}
