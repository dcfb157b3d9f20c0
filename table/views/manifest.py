"""What a phone needs to put the site on its home screen."""

from django.http import HttpRequest, JsonResponse
from django.templatetags.static import static
from django.urls import reverse
from django.utils.translation import gettext
from django.views.decorators.http import require_safe

ICON_SIZES = (192, 512)
NIGHT = "#0b1411"  # As in tokens.css.


@require_safe
def manifest(request: HttpRequest) -> JsonResponse:
    icons = [
        {
            "src": static(f"pictures/icon-{size}.png"),
            "sizes": f"{size}x{size}",
            "type": "image/png",
            "purpose": "any maskable",
        }
        for size in ICON_SIZES
    ]
    app = {
        "name": gettext("Baccarat"),
        "start_url": reverse("home"),
        # An iPhone keeps a standalone app's cookies apart, which makes one person two browsers.
        "display": "minimal-ui",
        "background_color": NIGHT,
        "theme_color": NIGHT,
        "icons": icons,
    }
    return JsonResponse(app, content_type="application/manifest+json")
