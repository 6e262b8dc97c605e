"""Django's settings. All that varies comes from the `Site` and the environment."""

import os
from pathlib import Path
from urllib.parse import urlsplit

from nekan.web.site import MOST_FORM_BYTES, this_site
from nekan.web.storage.connection import database_settings

_site = this_site()

DEBUG = False
SECRET_KEY = _site.secret_file.read_text("ascii")
# On a classroom network the machine has several names, so any is allowed. That is safe because
# links are built from the site's address, never from the Host header. While the phone switch is
# off, the middleware's `guard` refuses them.
ALLOWED_HOSTS = ["127.0.0.1", "localhost", "[::1]"]
if _site.is_named:
    ALLOWED_HOSTS.append(str(urlsplit(_site.address).hostname))
elif _site.is_shared or _site.has_switch:
    ALLOWED_HOSTS.append("*")

INSTALLED_APPS = [
    "django.contrib.auth",
    "django.contrib.contenttypes",
    "django.contrib.sessions",
    "nekan.web",
]
MIDDLEWARE = [
    "django.middleware.security.SecurityMiddleware",
    "nekan.web.access.middleware.guard",
    "django.contrib.sessions.middleware.SessionMiddleware",
    "django.middleware.csrf.CsrfViewMiddleware",
    "django.contrib.auth.middleware.AuthenticationMiddleware",
    "django.contrib.messages.middleware.MessageMiddleware",
    "django.middleware.clickjacking.XFrameOptionsMiddleware",
]
ROOT_URLCONF = "nekan.web.urls"
TEMPLATES = [
    {
        "BACKEND": "django.template.backends.jinja2.Jinja2",
        "DIRS": [Path(__file__).parent / "templates"],
        "OPTIONS": {"environment": "nekan.web.jinja_env.environment"},
    }
]
DATABASES = {"default": database_settings(os.environ.get("DATABASE_URL", ""), Path(_site.data))}
DEFAULT_AUTO_FIELD = "django.db.models.BigAutoField"

LANGUAGE_CODE = "ko"
TIME_ZONE = os.environ.get("NEKAN_TIME_ZONE", "Asia/Seoul")

LOGIN_URL = "login"
AUTH_PASSWORD_VALIDATORS = [
    {"NAME": f"django.contrib.auth.password_validation.{name}Validator"}
    for name in ("UserAttributeSimilarity", "MinimumLength", "CommonPassword", "NumericPassword")
]
# Messages name students, so they stay out of cookies.
MESSAGE_STORAGE = "django.contrib.messages.storage.session.SessionStorage"
SESSION_COOKIE_NAME = "nekan_session"
CSRF_COOKIE_HTTPONLY = True
CSRF_FAILURE_VIEW = "nekan.web.views.errors.csrf_failure"
CSRF_TRUSTED_ORIGINS = [_site.address]
SESSION_COOKIE_SECURE = CSRF_COOKIE_SECURE = _site.is_secure
SECURE_HSTS_SECONDS = 180 * 24 * 3600 if _site.is_secure else 0
# The path of a student's page is a secret, so it is never sent as the referrer. `no-referrer`
# would also blank a form's Origin header, which the CSRF check needs.
SECURE_REFERRER_POLICY = "strict-origin"
# Browsers ignore this header, with a complaint, on a classroom's plain HTTP.
SECURE_CROSS_ORIGIN_OPENER_POLICY = "same-origin" if _site.is_secure else None

DATA_UPLOAD_MAX_MEMORY_SIZE = MOST_FORM_BYTES
DATA_UPLOAD_MAX_NUMBER_FIELDS = 10_000
DATA_UPLOAD_MAX_NUMBER_FILES = 500

LOGGING = {
    "version": 1,
    "disable_existing_loggers": False,
    "formatters": {
        "discreet": {
            "class": "nekan.web.access.middleware.DiscreetFormatter",
            "format": "%(asctime)s %(message)s",
        }
    },
    "handlers": {"console": {"class": "logging.StreamHandler", "formatter": "discreet"}},
    "root": {"handlers": ["console"], "level": "ERROR"},
    "loggers": {
        "django": {"handlers": [], "level": "ERROR"},
        "django.security": {"level": "CRITICAL"},
    },
}
