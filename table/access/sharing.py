"""Links and QR codes, always at the address that friends can reach."""

import io

import segno
from django.conf import settings
from django.http import HttpRequest
from django.urls import reverse

from table.ops.address import is_loopback


def site_origin(request: HttpRequest) -> str:
    """The public address if there is one, else the one in use unless that is only loopback."""
    in_use = f"{request.scheme}://{request.get_host()}"
    best: str = settings.ORIGINS[0]
    if settings.PUBLIC_URL or (is_loopback(in_use) and not is_loopback(best)):
        return best
    return in_use


def table_link(request: HttpRequest, code: str) -> str:
    return site_origin(request) + reverse("table", args=[code])


def qr_svg(text: str) -> str:
    drawing = io.BytesIO()
    segno.make_qr(text, error="m").save(
        drawing, kind="svg", border=3, light="#fff", omitsize=True, xmldecl=False, nl=False
    )
    return drawing.getvalue().decode()
