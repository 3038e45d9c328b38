"""`serve PORT` makes the database and serves the admin. `rows TABLE` prints a table as JSON."""

import json
import os
import secrets
import sqlite3
import sys

command, argument = sys.argv[1:]
database = os.environ["DATABASE"]

if command == "rows":
    connection = sqlite3.connect(database)
    connection.row_factory = sqlite3.Row
    print(json.dumps([dict(row) for row in connection.execute(f"select * from {argument}")]))
    sys.exit()

import django
from django.conf import settings
from django.core.management import call_command

CONTRIB = ["admin", "auth", "contenttypes", "sessions", "messages", "staticfiles"]

settings.configure(
    DEBUG=True,
    SECRET_KEY=secrets.token_hex(),
    ROOT_URLCONF="stockroom.urls",
    STATIC_URL="/static/",
    DEFAULT_AUTO_FIELD="django.db.models.AutoField",
    DATABASES={"default": {"ENGINE": "django.db.backends.sqlite3", "NAME": database}},
    INSTALLED_APPS=[f"django.contrib.{name}" for name in CONTRIB] + ["stockroom"],
    MIDDLEWARE=[
        "django.contrib.sessions.middleware.SessionMiddleware",
        "django.middleware.csrf.CsrfViewMiddleware",
        "django.contrib.auth.middleware.AuthenticationMiddleware",
        "django.contrib.messages.middleware.MessageMiddleware",
    ],
    TEMPLATES=[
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
    ],
)
django.setup()
call_command("migrate", run_syncdb=True)

from stockroom.seed import seed

seed()
call_command("runserver", f"127.0.0.1:{argument}", use_reloader=False)
