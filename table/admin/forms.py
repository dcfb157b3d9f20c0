"""What the operator types. The ritual has the last word on all of it."""

from typing import Any

import msgspec
from django import forms

from table.models import Seat, Table
from table.ritual.refusal import Refusal
from table.ritual.settings import Settings, check_amount
from table.rules.chips import format_chips, parse_chips
from table.wording import choices

NO_SIDE_BETS = "none"


class ChipsField(forms.Field):
    """Typed in whole chips, and cleaned to hundredths."""

    widget = forms.TextInput({"inputmode": "numeric", "autocomplete": "off"})

    def prepare_value(self, value: Any) -> Any:
        return format_chips(value) if isinstance(value, int) else value

    def to_python(self, value: Any) -> int | None:
        if isinstance(value, int) or not value:
            return value or None
        try:
            amount = parse_chips(value)
            check_amount(amount, "This")
        except (ValueError, Refusal) as fault:
            raise forms.ValidationError(str(fault)) from None
        return amount


def _one_of(label: str, labels: dict[Any, str]) -> forms.TypedChoiceField:
    by_text = {str(key): key for key in labels}
    return forms.TypedChoiceField(
        label=label, choices=list(labels.items()), coerce=by_text.__getitem__, empty_value=None
    )


class PlainForm(forms.Form):
    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.label_suffix = ""


class SettingsFields(PlainForm):
    name = forms.CharField(label="Table name")
    pace = _one_of(
        "Pace", {key: f"{pace}: {choices.TIME_TO_BET[key]}" for key, pace in choices.PACES.items()}
    )
    min_bet = ChipsField(label="Minimum bet")
    max_bet = ChipsField(label="Maximum bet")
    max_side_bet = ChipsField(label="Maximum side bet")
    starting_chips = ChipsField()
    rebuys = _one_of("Rebuys", {True: "Allowed", False: "Not allowed"})
    banker_pays = _one_of("A Banker win pays", choices.BANKER_PAYS)
    tie_pays = _one_of("A tie pays", choices.TIE_PAYS)
    decks = _one_of("Shoe", choices.DECKS)
    wagers = forms.MultipleChoiceField(
        label="Side bets",
        choices=list(choices.SIDE_BETS.items()),
        widget=forms.CheckboxSelectMultiple,
        required=False,
    )


class SettingsForm(SettingsFields):
    """One table's. It remembers what it showed, so as not to undo the host's changes since."""

    shown = forms.CharField(widget=forms.HiddenInput, required=False)

    def __init__(self, data: Any, table: Table | None) -> None:
        now = msgspec.convert(table, Settings, from_attributes=True) if table else Settings()
        side_bets = [wager for wager in now.wagers if wager in choices.SIDE_BETS]
        shown = msgspec.structs.asdict(now) | {"wagers": side_bets}
        super().__init__(data, initial=shown | {"shown": msgspec.json.encode(shown).decode()})

    def changes(self) -> dict[str, Any]:
        chosen = dict(self.cleaned_data)
        try:
            before = msgspec.json.decode(chosen.pop("shown"), type=dict[str, Any])
        except (msgspec.DecodeError, RecursionError):
            before = dict(self.initial)
        return {name: value for name, value in chosen.items() if value != before.get(name)}


class SharedSettingsForm(SettingsFields):
    """For many tables at once. Whatever is left blank stays as each table has it."""

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        del self.fields["name"]
        for field in self.fields.values():
            field.required = False
            if isinstance(field, forms.MultipleChoiceField):
                field.choices = [*choices.SIDE_BETS.items(), (NO_SIDE_BETS, "None at all")]
            elif isinstance(field, forms.ChoiceField):
                field.choices = [("", "Unchanged"), *field.choices]  # type: ignore[misc]

    def clean(self) -> dict[str, Any]:
        chosen = {key: value for key, value in self.cleaned_data.items() if value not in (None, [])}
        if not chosen and not self.errors:
            raise forms.ValidationError("Fill in at least one setting.")
        if NO_SIDE_BETS in chosen.get("wagers", ()):
            chosen["wagers"].remove(NO_SIDE_BETS)
            if chosen["wagers"]:
                self.add_error("wagers", "Tick some side bets or “None at all”, not both.")
        return chosen


class GiftForm(PlainForm):
    amount = ChipsField(label="Chips for each")


class RemovalForm(PlainForm):
    replace_link = forms.BooleanField(
        label="Replace the link too, so that they cannot watch or pass it on", required=False
    )
    lock = forms.BooleanField(
        label="Lock the table too, so that they cannot return on another browser", required=False
    )


class ClaimForm(PlainForm):
    def __init__(self, data: Any, seats: list[Seat]) -> None:
        super().__init__(data)
        numbers = {claim.number: f"Request {claim.number}" for claim in seats[0].claims}
        self.fields["claim"] = _one_of("Let in", numbers)


class ClaimantForm(PlainForm):
    to = forms.ModelChoiceField(Seat.objects.none(), label="Hand it to", empty_label=None)

    def __init__(self, data: Any, seats: list[Seat]) -> None:
        super().__init__(data)
        field = self.fields["to"]
        assert isinstance(field, forms.ModelChoiceField)
        field.queryset = Seat.objects.filter(
            table=seats[0].table_id, bought_in=0, lost_at=None, removed_by=""
        )
        if not field.queryset.exists():
            field.help_text = "Nobody yet. They must give a name at the rail, without sitting."
