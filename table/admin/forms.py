"""What the operator types. The ritual has the last word on all of it."""

from typing import Any

import msgspec
from django import forms
from django.utils.text import format_lazy

from table.models import Seat, Table
from table.ritual.refusal import Refusal
from table.ritual.settings import Settings, check_amount
from table.rules.chips import format_chips, parse_chips
from table.wording import say
from table.wording.settings import SETTINGS, kind_of

NO_SIDE_BETS = "none"


class ChipsField(forms.Field):
    """Typed in whole chips, and cleaned to hundredths."""

    widget = forms.TextInput({"inputmode": "numeric", "autocomplete": "off"})

    def prepare_value(self, value: Any) -> Any:
        return format_chips(value) if isinstance(value, int) else value

    def to_python(self, value: Any) -> int | None:
        if isinstance(value, int) or not value:
            return value or None
        if (amount := parse_chips(value)) is None:
            raise forms.ValidationError("Type a whole number of chips, such as 500 or 1,000.")
        try:
            check_amount(amount, "this")
        except Refusal as refusal:
            raise forms.ValidationError(say(refusal.why)) from None
        return amount


def _one_of(label: Any, labels: dict[Any, Any]) -> forms.TypedChoiceField:
    by_text = {str(key): key for key in labels}
    return forms.TypedChoiceField(
        label=label, choices=list(labels.items()), coerce=by_text.__getitem__, empty_value=None
    )


class PlainForm(forms.Form):
    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.label_suffix = ""


def _field(name: str) -> forms.Field:
    setting = SETTINGS[name]
    labels = {
        value: format_lazy("{}: {}", label, setting.details[value]) if setting.details else label
        for value, label in setting.options.items()
    }
    match kind_of(name):
        case "chips":
            return ChipsField(label=setting.label)
        case "switch":
            return _one_of(setting.label, {True: "Yes", False: "No"})
        case "choice":
            return _one_of(setting.label, labels)
        case "several":
            ticks = {"widget": forms.CheckboxSelectMultiple, "required": False}
            return forms.MultipleChoiceField(label=setting.label, choices=labels, **ticks)  # type: ignore[arg-type]
    return forms.CharField(label=setting.label)


class SettingsFields(PlainForm):
    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.fields = {name: _field(name) for name in SETTINGS} | self.fields


class SettingsForm(SettingsFields):
    """One table's. It remembers what it showed, so as not to undo the host's changes since."""

    shown = forms.CharField(widget=forms.HiddenInput, required=False)

    def __init__(self, data: Any, table: Table | None) -> None:
        now = msgspec.convert(table, Settings, from_attributes=True) if table else Settings()
        side_bets = [wager for wager in now.wagers if wager in SETTINGS["wagers"].options]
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
                field.choices = [*SETTINGS["wagers"].options.items(), (NO_SIDE_BETS, "None at all")]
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
