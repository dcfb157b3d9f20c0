"""The paper card: one person's own marks for one shoe, which nobody else can ask for."""

from textwrap import wrap
from typing import Annotated, Literal

import msgspec
from django.db import transaction
from django.http import HttpRequest, HttpResponse, JsonResponse, RawPostDataException
from django.shortcuts import get_object_or_404, render
from django.utils.translation import gettext
from django.views.decorators.http import require_http_methods, require_safe

from table.access.guests import guest_of
from table.access.lookup import table_or_404
from table.models import PaperCard, Seat, Shoe
from table.rules.roads import ROWS

COLUMNS = 90  # Wider than the longest shoe.
SQUARES = ROWS * COLUMNS
PRINTED_BANDS = 3
BLANK = "."

_strokes = msgspec.json.Decoder(
    dict[Annotated[int, msgspec.Meta(ge=0, lt=SQUARES)], Literal["R", "B", "G", "."]]
)


@require_http_methods(["GET", "POST"])
def marks(request: HttpRequest, code: str, number: int) -> JsonResponse:
    """A POST changes only the squares that it names. Either way the whole card comes back."""
    shoe, seat = _shoe_and_seat(request, code, number)
    if seat is None:
        return JsonResponse(
            {"reason": gettext("Sit down, and you get a card and pencil.")}, status=403
        )
    if request.method == "POST":
        try:
            strokes = _strokes.decode(request.body)
        except (msgspec.DecodeError, UnicodeDecodeError, RawPostDataException):
            reason = f"Send an object of squares, 0 to {SQUARES - 1}, each R, B, G or a full stop."
            return JsonResponse({"reason": reason}, status=400)
        with transaction.atomic():
            card, _ = PaperCard.objects.select_for_update().get_or_create(seat=seat, shoe=shoe)
            drawn = card.marks | {str(square): mark for square, mark in strokes.items()}
            card.marks = {square: mark for square, mark in drawn.items() if mark != BLANK}
            card.save()
    return JsonResponse({"marks": _squares(shoe, seat)})


@require_safe
def printed(request: HttpRequest, code: str, number: int) -> HttpResponse:
    shoe, seat = _shoe_and_seat(request, code, number)
    return _print(request, _squares(shoe, seat), shoe=shoe, seat=seat)


@require_safe
def blank(request: HttpRequest) -> HttpResponse:
    return _print(request, BLANK * SQUARES)


def _shoe_and_seat(request: HttpRequest, code: str, number: int) -> tuple[Shoe, Seat | None]:
    table = table_or_404(request, code)
    seat = table.seats.of(guest_of(request)).first()
    return get_object_or_404(table.shoes, number=number), seat


def _squares(shoe: Shoe, seat: Seat | None) -> str:
    """A character for each square, down each column in turn."""
    card = PaperCard.objects.filter(shoe=shoe, seat=seat).first()
    drawn = card.marks if card else {}
    return "".join(drawn.get(str(square), BLANK) for square in range(SQUARES))


def _print(request: HttpRequest, squares: str, **heading: object) -> HttpResponse:
    columns = list(enumerate(wrap(squares, ROWS), 1))
    width = COLUMNS // PRINTED_BANDS
    bands = [columns[start : start + width] for start in range(0, COLUMNS, width)]
    return render(request, "record/paper.html", {"bands": bands, **heading})
