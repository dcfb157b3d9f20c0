"""Run a job inside the site that the environment names: python -m benchmarks.site JOB NUMBER..."""

import json
import os
import sys
from importlib import import_module

import django
from django.db import connection

os.environ["DJANGO_SETTINGS_MODULE"] = "baccarat_site.settings"
django.setup()
_, job, *numbers = sys.argv
print(json.dumps(import_module(f"benchmarks.site.{job}").main(*map(int, numbers))))
connection.close()  # SQLite then folds its log into the one file.
