"""Settings, all from the environment. docs/hosting.md lists the variables and their flags."""

import os
from datetime import timedelta
from importlib.util import find_spec
from pathlib import Path
from zoneinfo import available_timezones

import environ
from django.core.exceptions import ImproperlyConfigured

from table.ops import address, disk, folder
from table.ops.build import build_id

env = environ.Env()

# The software. The wheel carries static/ and templates/ inside this package.

PACKAGE = Path(__file__).resolve().parent
ASSETS = PACKAGE if (PACKAGE / "static").is_dir() else PACKAGE.parent
BUILD = build_id([PACKAGE, PACKAGE.parent / "table"], [ASSETS / "static", ASSETS / "templates"])

# Django's debug page would show a live shoe's secret, so it is off even under runserver.
DEBUG = False

INSTALLED_APPS = [
    "table",
    "table.admin.apps.AdminConfig",
    "django.contrib.auth",
    "django.contrib.contenttypes",
    "django.contrib.sessions",
    "django.contrib.messages",
    "django.contrib.staticfiles",
    "axes",
]
MIDDLEWARE = [
    "baccarat_site.middleware.PrivatePages",
    "django.middleware.security.SecurityMiddleware",
    "baccarat_site.middleware.CompressPages",
    "django.contrib.sessions.middleware.SessionMiddleware",
    "django.middleware.locale.LocaleMiddleware",
    "django.middleware.common.CommonMiddleware",
    "django.middleware.csrf.CsrfViewMiddleware",
    "django.contrib.auth.middleware.AuthenticationMiddleware",
    "django.contrib.messages.middleware.MessageMiddleware",
    "django.middleware.clickjacking.XFrameOptionsMiddleware",
    "table.access.guests.GuestCookie",
    "table.views.errors.TryAgainLater",
    "axes.middleware.AxesMiddleware",
]
ROOT_URLCONF = "baccarat_site.urls"
ASGI_APPLICATION = "baccarat_site.asgi.application"
TEMPLATES = [
    {
        "BACKEND": "django.template.backends.django.DjangoTemplates",
        "DIRS": [ASSETS / "templates"],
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
DEFAULT_AUTO_FIELD = "django.db.models.BigAutoField"
LANGUAGE_CODE = "en"
LANGUAGES = [("en", "English")]
LOCALE_PATHS = [PACKAGE / "locale"]
TIME_ZONE = env.str("BACCARAT_TIME_ZONE", "") or "UTC"
if TIME_ZONE != "UTC" and TIME_ZONE not in available_timezones():
    raise ImproperlyConfigured("BACCARAT_TIME_ZONE must be a name such as Europe/Lisbon.")

# Where it is reached. Hosts, CSRF origins and socket origins all come from ORIGINS.

LAN = env.bool("BACCARAT_LAN", False)
LISTEN_HOST = env.str("BACCARAT_HOST", "").strip(" []") or ("0.0.0.0" if LAN else "127.0.0.1")
LISTEN_PORT = address.clean_port(env.str("BACCARAT_PORT", "8000"))
PUBLIC_URL = address.clean_origin(env.str("BACCARAT_URL")) if env.str("BACCARAT_URL", "") else ""
ORIGINS = [
    *filter(None, [PUBLIC_URL]),
    *address.direct_origins(LISTEN_HOST, LISTEN_PORT),
    *map(address.clean_origin, env.list("BACCARAT_ORIGINS", default=[])),
]
ALLOWED_HOSTS = [address.host_of(origin) for origin in ORIGINS]
CSRF_TRUSTED_ORIGINS = ORIGINS
ANYONE_OPENS = not PUBLIC_URL or env.bool("BACCARAT_ANYONE_OPENS", False)
TRUST_PROXY = env.bool("BACCARAT_TRUST_PROXY", False)
RATE_LIMITS = env.bool("BACCARAT_RATE_LIMITS", True)

# Where its data lives. `env` would take a folder or key that starts with $ for a reference.

DATA_DIR = folder.locate(os.environ.get("BACCARAT_DATA_DIR", ""))
DATABASE_URL = env.str("DATABASE_URL", "")
REDIS_URL = env.str("REDIS_URL", "")
SHARED_KEY = os.environ.get("SECRET_KEY", "")
SEVERAL_SERVERS = bool(DATABASE_URL and REDIS_URL)

if DATABASE_URL and not DATABASE_URL.startswith(("postgres://", "postgresql://")):
    raise ImproperlyConfigured("DATABASE_URL must start with postgres://. Unset it to use SQLite.")
if REDIS_URL and not REDIS_URL.startswith(("redis://", "rediss://", "unix://")):
    raise ImproperlyConfigured("REDIS_URL must start with redis://, rediss:// or unix://.")
if REDIS_URL and not DATABASE_URL:
    raise ImproperlyConfigured("REDIS_URL is for several servers, which need a DATABASE_URL too.")
if DATABASE_URL and not (find_spec("psycopg") and find_spec("channels_redis")):
    raise ImproperlyConfigured('DATABASE_URL needs the cluster extra: pip install ".[cluster]"')
if DATABASE_URL and not SHARED_KEY:
    raise ImproperlyConfigured(
        "With DATABASE_URL, set SECRET_KEY to the same long random text on every server."
    )

_folder_key = folder.prepare(DATA_DIR)
SECRET_KEY = SHARED_KEY or _folder_key

if DATABASE_URL:
    DATABASES = {"default": env.db_url_config(DATABASE_URL)}
    DATABASES["default"].setdefault("OPTIONS", {}).setdefault("connect_timeout", 5)
else:
    DATABASES = {
        "default": {
            "ENGINE": "django.db.backends.sqlite3",
            "NAME": folder.sqlite_file(DATA_DIR),
            "OPTIONS": {
                "init_command": f"{disk.DURABLE_SQLITE}; PRAGMA journal_mode=WAL",
                "transaction_mode": "IMMEDIATE",
                "timeout": 5,
                "factory": folder.ExistingDatabase,
            },
        }
    }
CACHES = {
    "default": {
        "BACKEND": "django.core.cache.backends.locmem.LocMemCache",
        "OPTIONS": {"MAX_ENTRIES": 20_000},
    }
}
if REDIS_URL:
    CHANNEL_LAYERS = {
        "default": {
            "BACKEND": "channels_redis.pubsub.RedisPubSubChannelLayer",
            "CONFIG": {"hosts": [REDIS_URL]},
        }
    }

# A prefix for each build lets browsers keep files for good, relative imports included.
STATIC_URL = f"/static/{BUILD}/"
STATIC_ROOT = DATA_DIR / "served-static" / BUILD
STATICFILES_DIRS = [ASSETS / "static"]

# Safety.

HTTPS = PUBLIC_URL.startswith("https:")
SESSION_COOKIE_SECURE = CSRF_COOKIE_SECURE = SECURE_SSL_REDIRECT = HTTPS
SECURE_SSL_HOST = PUBLIC_URL.removeprefix("https://") if HTTPS else None
SECURE_HSTS_SECONDS = 180 * 24 * 3600 if HTTPS else 0
SECURE_PROXY_SSL_HEADER = ("HTTP_X_FORWARDED_PROTO", "https") if TRUST_PROXY else None
# Browsers ignore this header over plain http, and log an error about it.
SECURE_CROSS_ORIGIN_OPENER_POLICY = "same-origin" if HTTPS else None
# A path is a table's key, so none is sent. With no-referrer, forms would say `Origin: null`.
SECURE_REFERRER_POLICY = "strict-origin"
DATA_UPLOAD_MAX_MEMORY_SIZE = 256 * 1024
DATA_UPLOAD_MAX_NUMBER_FILES = 0
SILENCED_SYSTEM_CHECKS = [
    "security.W005",  # HSTS on subdomains: other sites may live under the operator's name.
    "security.W021",  # HSTS preload: a lasting promise that only the domain's owner can make.
]

LOGIN_URL = "admin:login"
AUTHENTICATION_BACKENDS = [
    "axes.backends.AxesStandaloneBackend",
    "django.contrib.auth.backends.ModelBackend",
]
AUTH_PASSWORD_VALIDATORS = [
    {"NAME": f"django.contrib.auth.password_validation.{name}Validator"}
    for name in ("UserAttributeSimilarity", "MinimumLength", "CommonPassword", "NumericPassword")
]
# Behind a tunnel everyone shares an address, so only that name from that address is shut out,
# and only from signing in. `table.access.throttle.SIGN_INS` slows an address that tries many names.
AXES_LOCKOUT_PARAMETERS = [["username", "ip_address"]]
AXES_CLIENT_IP_CALLABLE = "table.access.throttle.request_address"
AXES_FAILURE_LIMIT = 5
AXES_COOLOFF_TIME = timedelta(minutes=10)
AXES_RESET_COOL_OFF_ON_FAILURE_DURING_LOCKOUT = False
AXES_RESET_ON_SUCCESS = True
AXES_LOCKOUT_TEMPLATE = "locked_out.html"
AXES_VERBOSE = False

LOGGING = {
    "version": 1,
    "disable_existing_loggers": False,
    "formatters": {
        "discreet": {
            "class": "baccarat_site.logs.DiscreetFormatter",
            "format": "%(asctime)s %(levelname)s %(name)s: %(message)s",
            "datefmt": "%Y-%m-%d %H:%M:%S",
        }
    },
    "handlers": {"stderr": {"class": "logging.StreamHandler", "formatter": "discreet"}},
    "root": {"handlers": ["stderr"], "level": "WARNING"},
    "loggers": {
        "baccarat_site": {"level": "INFO"},
        "table": {"level": "INFO"},
        "django.request": {"level": "ERROR"},  # Not a line for every mistyped address.
    },
}
