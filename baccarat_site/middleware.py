"""What every response gets on its way out."""

from django.http import HttpRequest, HttpResponseBase
from django.middleware.gzip import GZipMiddleware
from django.utils.deprecation import MiddlewareMixin

HEADERS = {
    "Content-Security-Policy": (
        "default-src 'self'; img-src 'self' data:; object-src 'none'; base-uri 'none'; "
        "form-action 'self'; frame-ancestors 'none'"
    ),
    "Cache-Control": "private, no-cache",
    "X-Robots-Tag": "noindex",
}


class PrivatePages(MiddlewareMixin):
    """Pages load nothing from elsewhere, and stay out of shared caches and search engines."""

    def process_response(
        self, request: HttpRequest, response: HttpResponseBase
    ) -> HttpResponseBase:
        for name, value in HEADERS.items():
            response.setdefault(name, value)
        return response


class CompressPages(GZipMiddleware):
    def process_response(
        self, request: HttpRequest, response: HttpResponseBase
    ) -> HttpResponseBase:
        # Django 5.2 gzips each chunk of an async stream apart, and browsers keep only the first.
        return response if response.streaming else super().process_response(request, response)
