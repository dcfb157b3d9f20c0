"""What the operator types. The ritual has the last word on all of it."""

from collections.abc import Mapping
from typing import Any

import msgspec
from django import forms
from django.utils.translation import gettext_lazy as _

from table.models import Club, Seat, Table
from table.ritual.people.powers import over_person
from table.ritual.refusal import Refusal
from table.ritual.settings import FIXED_IN_A_MATCH, Settings, check_amount
from table.rules.chips import format_chips, parse_chips
from table.store.load import load
from table.wording import say
from table.wording.settings import SETTINGS, kind_of

NONE_AT_ALL = "none"
LETTERS_IN_A_COLUMN = 12
SEVERAL = [name for name in SETTINGS if kind_of(name) == "several"]


class ChipsField(forms.Field):
    """Typed in whole chips, and cleaned to hundredths."""

    widget = forms.TextInput({"inputmode": "numeric", "autocomplete": "off"})

    def prepare_value(self, value: Any) -> Any:
        return format_chips(value) if isinstance(value, int) else value

    def to_python(self, value: Any) -> int | None:
        if isinstance(value, int) or not value:
            return value or None
        if (amount := parse_chips(value)) is None:
            raise forms.ValidationError(_("Type a whole number of chips, such as 500 or 1,000."))
        try:
            check_amount(amount, "this")
        except Refusal as refusal:
            raise forms.ValidationError(say(refusal.why)) from None
        return amount


def _one_of(label: Any, labels: Mapping[Any, Any]) -> forms.Field:
    by_text = {str(key): key for key in labels}
    is_wide = any(len(text) > LETTERS_IN_A_COLUMN for text in labels.values())
    menu = forms.Select({"class": "wide"} if is_wide else None)
    return forms.TypedChoiceField(label=label, choices=labels, coerce=by_text.get, widget=menu)


def _field(name: str) -> Any:
    setting = SETTINGS[name]
    labels = {
        value: f"{label}: {setting.details[value]}" if value in setting.details else label
        for value, label in setting.options.items()
    }
    match kind_of(name):
        case "chips":
            return ChipsField(label=setting.label)
        case "switch":
            return _one_of(setting.label, {True: _("Yes"), False: _("No")})
        case "choice":
            return _one_of(setting.label, labels)
        case "several":
            ticks: Any = {"widget": forms.CheckboxSelectMultiple, "required": False}
            return forms.MultipleChoiceField(label=setting.label, choices=labels, **ticks)
    return forms.CharField(label=setting.label)


class ActionForm(forms.Form):
    def __init__(self, data: Any = None, row: Any = None) -> None:
        super().__init__(data, label_suffix="")
        self.prepare(row)

    def prepare(self, row: Any) -> None:
        """Add the fields that depend on the row, or on the first of those chosen."""


class SettingsForm(ActionForm):
    """One table's. It remembers what it showed, so as not to undo the host's changes since."""

    shown = forms.CharField(widget=forms.HiddenInput, required=False)

    def prepare(self, row: Table | None) -> None:
        fixed = FIXED_IN_A_MATCH if row and row.match_coups else ()
        self.fields |= {name: _field(name) for name in SETTINGS if name not in fixed}
        if row is None:
            self.fields["match_coups"].help_text = _(
                "A match sets its own limits and chips, so leave those as they are. It starts "
                "with an open squeeze and no commission."
            )
        now = msgspec.convert(row, Settings, from_attributes=True) if row else Settings()
        shown = msgspec.structs.asdict(now)
        for name in SEVERAL:
            shown[name] = [each for each in shown[name] if each in SETTINGS[name].options]
        self.initial = shown | {"shown": msgspec.json.encode(shown).decode()}

    def changes(self) -> dict[str, Any]:
        chosen = dict(self.cleaned_data)
        try:
            before = msgspec.json.decode(chosen.pop("shown"), type=dict[str, Any])
        except (msgspec.DecodeError, RecursionError):
            before = dict(self.initial)
        return {name: value for name, value in chosen.items() if value != before.get(name)}


class SharedSettingsForm(ActionForm):
    """For many tables at once. Whatever is left blank stays as each table has it."""

    def prepare(self, row: Table) -> None:
        for name in (name for name in SETTINGS if name != "name"):
            self.fields[name] = field = _field(name)
            field.required = False
            if name in SEVERAL:
                field.choices = [*field.choices, (NONE_AT_ALL, _("None at all"))]
            elif kind_of(name) in ("choice", "switch"):
                field.choices = [("", _("Unchanged")), *field.choices]

    def clean(self) -> dict[str, Any]:
        chosen = {name: it for name, it in self.cleaned_data.items() if it not in (None, "", [])}
        if not chosen and not self.errors:
            raise forms.ValidationError(_("Fill in at least one setting."))
        for name in SEVERAL:
            if NONE_AT_ALL in chosen.get(name, ()):
                chosen[name].remove(NONE_AT_ALL)
                if chosen[name]:
                    self.add_error(name, _("Tick some of these or “None at all”, not both."))
        return chosen


class ClubNameForm(ActionForm):
    name = forms.CharField(label=_("Name"))

    def prepare(self, row: Club) -> None:
        self.initial = {"name": row.name}


class GiftForm(ActionForm):
    amount = ChipsField(label=_("Chips for each"))


class RemovalForm(ActionForm):
    replace_link = forms.BooleanField(
        label=_("Replace the link too, so that they cannot watch or pass it on"), required=False
    )
    lock = forms.BooleanField(
        label=_("Lock the table too, so that they cannot return on another browser"), required=False
    )


class ClaimForm(ActionForm):
    def prepare(self, row: Seat) -> None:
        numbers = {it.number: _("Request {number}").format(number=it.number) for it in row.claims}
        self.fields["claim"] = _one_of(_("Let in"), numbers)


class ClaimantForm(ActionForm):
    def prepare(self, row: Seat) -> None:
        state = load(row.table_id)
        keys = [
            k for k, it in state.seats.items() if "hand_seat_to" in over_person(state, None, it)
        ]
        waiting = row.table.seats.filter(key__in=keys)
        field = self.fields["to"] = forms.ModelChoiceField(waiting, empty_label=None)
        field.label = _("Hand it to")
        if not keys:
            field.help_text = _("Nobody yet. They must give a name at the rail, without sitting.")
