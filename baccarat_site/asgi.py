"""The whole site as one ASGI application: static files, pages and sockets."""

import os
import sys

from asgiref.typing import ASGIReceiveCallable, ASGISendCallable, Scope
from django.conf import settings
from django.core.asgi import get_asgi_application
from django.core.exceptions import ImproperlyConfigured
from servestatic import ServeStaticASGI

from table.ops import folder
from table.ops.build import collect_static

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "baccarat_site.settings")

try:
    pages = get_asgi_application()
    if not settings.SEVERAL_SERVERS:
        folder.claim(settings.DATA_DIR)
except ImproperlyConfigured as error:
    sys.exit(str(error))

from table.live.routing import with_sockets  # Its models need Django set up first.

collect_static(settings.STATIC_ROOT)
files_and_pages = ServeStaticASGI(
    pages,
    root=settings.STATIC_ROOT,
    prefix=settings.STATIC_URL,
    immutable_file_test=lambda path, url: True,
    allow_all_origins=False,
)


async def http(scope: Scope, receive: ASGIReceiveCallable, send: ASGISendCallable) -> None:
    # The operator's https address speaks for the scheme, so no forwarded header has to.
    if settings.HTTPS and scope["type"] == "http":
        scope["scheme"] = "https"
    await files_and_pages(scope, receive, send)


application = with_sockets(http)
