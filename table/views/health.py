from django.db import DatabaseError
from django.http import HttpRequest, HttpResponse
from django.views.decorators.http import require_safe

from table.models import Table


@require_safe
def health(request: HttpRequest) -> HttpResponse:
    try:
        Table.objects.exists()
    except DatabaseError:
        return HttpResponse("The database did not answer.\n", "text/plain", status=503)
    return HttpResponse("ok\n", "text/plain")
