"""What a chat app shows for a link. It is fetched by a stranger's server, so it names nobody."""

from django import template
from django.http import HttpRequest
from django.templatetags.static import static
from django.utils.translation import gettext

from table.access.sharing import site_origin

register = template.Library()


@register.inclusion_tag("preview.html")
def link_preview(request: HttpRequest) -> dict[str, str]:
    origin = site_origin(request)
    return {
        "title": _title(request.path),
        "url": origin + request.path,
        "image": origin + static("pictures/preview.png"),
    }


def _title(path: str) -> str:
    if path.startswith("/t/"):
        return gettext("Join the baccarat table")
    return gettext("Join the baccarat club") if path.startswith("/c/") else gettext("Baccarat")
