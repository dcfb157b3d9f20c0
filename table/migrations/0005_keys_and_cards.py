"""Notices and shouts become keys, and a round's counts of cards become the cards themselves."""

import re
from collections import defaultdict
from typing import Any

from django.db import migrations, models
from django.db.backends.base.schema import BaseDatabaseSchemaEditor
from django.db.migrations.state import StateApps
from django.db.models.functions import Length

from table.rules import drawing, shoe

NOTICES = {
    "sat_down": "{by} sat down at seat {seat}.",
    "moved_to": "{by} moved to seat {seat}.",
    "stood_up": "{by} stood up.",
    "watching": "{by} is watching from the rail.",
    "renamed": "Seat {seat} is now called {who}.",
    "renamed_at_the_rail": "Someone at the rail is now called {who}.",
    "seat_freed": "{who} has gone, so their seat is free.",
    "bought_more": "{by} bought {amount} more chips.",
    "passed_the_shoe": "{by} passed the shoe.",
    "had_move_on": "{by} had the croupier move on.",
    "paused": "{by} paused the table.",
    "resumed": "{by} resumed play.",
    "locked": "{by} locked the table.",
    "unlocked": "{by} unlocked the table.",
    "ended_the_shoe": "{by} ended the shoe.",
    "shoe_retired": "Play stopped for a time, so the croupier brought a new shoe.",
    "replaced_the_link": "{by} replaced the table's link.",
    "closed_the_table": "{by} closed the table.",
    "gave": "{by} gave {who} {amount} chips.",
    "removed": "{by} removed {who}.",
    "muted": "{by} muted {who}.",
    "unmuted": "{by} unmuted {who}.",
    "erased": "{by} erased the name and table talk of {who}.",
    "seated_a_bot": "{by} seated {who}, a practice player.",
    "made_host": "{by} made {who} the host.",
    "took_over": "{by} took over as host.",
    "stands_in": "{by} stands in as host until {who} is back.",
    "owner_back": "{who} is back, and hosts again.",
    "pause_lapsed": "The host has gone, so play goes on.",
    "let_in": "{by} let {who} in on another browser.",
    "handed_over": "{by} handed {who}'s seat and chips to someone at the rail.",
    "moved_device": "{who} moved to another device.",
    "signed_out": "{by} signed out {who}'s browser.",
    "signed_out_others": "{by} signed out their other browsers.",
}
SHOUTS = {"Monkey!": "monkey", "Three sides!": "three_sides", "Blow!": "blow", "Bravo!": "bravo"}

# Each clause of a change of settings: the setting, the words, and any value that they imply.
CLAUSES: list[tuple[str, str, dict[str, Any]]] = [
    ("name", "renamed the table", {}),
    *(("pace", f"set the pace to {pace.title()}", {"pace": pace}) for pace in ("relaxed", "standard", "quick")),
    ("min_bet", "set bets at {min_bet} to {max_bet}, and side bets up to {max_side_bet}", {}),
    ("starting_chips", "set the starting chips at {starting_chips}", {}),
    ("rebuys", "allowed rebuys", {"rebuys": True}),
    ("rebuys", "stopped rebuys", {"rebuys": False}),
    ("wagers", "changed the side bets", {}),
    ("banker_pays", "set Banker to pay less 5% commission", {"banker_pays": "commission"}),
    ("banker_pays", "set Banker to pay even money but half on a 6", {"banker_pays": "half_on_six"}),
    ("banker_pays", "set Banker to pay even money but nothing on a three-card 7", {"banker_pays": "push_on_three_card_seven"}),
    *(("tie_pays", f"set Tie to pay {pays} to 1", {"tie_pays": pays}) for pays in (8, 9)),
    *(("decks", f"chose {decks} decks", {"decks": decks}) for decks in (6, 8)),
]
TURNING_ORDER = (1, 3, 2, 4, 5, 6)


def numbers_in(sentence: str, text: str) -> dict[str, int] | None:
    """If the text is that sentence, its seat number, and its whole chips as hundredths."""
    pattern = re.sub(r"\\{(?!by|who)(\w+)\\}", r"(?P<\1>[0-9,]+)", re.escape(sentence))
    if not (match := re.fullmatch(pattern, text)):
        return None
    found = {name: int(digits.replace(",", "")) for name, digits in match.groupdict().items()}
    return {"number": found["seat"]} if "seat" in found else {k: n * 100 for k, n in found.items()}


def read_notice(text: str) -> tuple[str, dict[str, Any]]:
    for key, sentence in NOTICES.items():
        if (args := numbers_in(sentence, text)) is not None:
            return key, args
    changed, later, values = [], set(), dict[str, object]()
    for clause in text.removeprefix("{by} ").removesuffix(".").split("; "):
        change, _, until = clause.partition(" from the next ")
        [(name, found)] = [
            (name, {**implied, **numbers})
            for name, words, implied in CLAUSES
            if (numbers := numbers_in(words, change)) is not None
        ]
        changed.append(name)
        values |= found
        later |= {until} - {""}
    return "configured", {"changed": changed, "values": values, "later": sorted(later)}


def key_the_notices(apps: StateApps, schema_editor: BaseDatabaseSchemaEditor) -> None:
    lines = apps.get_model("table", "Remark").objects
    for text, key in SHOUTS.items():
        lines.filter(kind="shout", text=text).update(key=key, text="")
    alike = defaultdict(list)
    for id, text in lines.filter(kind="notice").values_list("id", "text"):
        alike[text].append(id)
    for text, ids in alike.items():
        key, args = read_notice(text)
        for start in range(0, len(ids), 500):
            lines.filter(id__in=ids[start : start + 500]).update(key=key, args=args, text="")


def hands_of(dealt: int, fifth: str | None) -> list[str | None]:
    return ["player", "banker", "player", "banker", fifth, "banker"][:dealt]


def list_the_cards(apps: StateApps, schema_editor: BaseDatabaseSchemaEditor) -> None:
    rounds = apps.get_model("table", "Round").objects.alias(length=Length("player_cards"))
    for dealt in 4, 5, 6:
        for fifth, players in ("player", "AS AS AS"), ("banker", "AS AS"):
            cards: list[Any] = [[hand, "up", None] for hand in hands_of(dealt, fifth)]
            rounds.filter(dealt=dealt, length=len(players)).update(cards=cards)

    for round in list(rounds.filter(step__in=["slide", "squeeze", "turn"]).select_related("shoe")):
        secret = apps.get_model("table", "ShoeSecret").objects.get(shoe=round.shoe).secret
        faces = shoe.shuffled(secret, round.shoe.salt, round.shoe.cut, round.shoe.decks)
        hands = hands_of(round.dealt, drawing.next_hand(drawing.deal(faces[round.start :][:4])))
        up = TURNING_ORDER[: round.turned]
        held = TURNING_ORDER[round.turned :][: 2 if round.turned < 4 else 1]
        turning = up[-2:] if round.turned <= 4 else up[-1:]
        cards = []
        for number, hand in enumerate(hands, 1):
            seat = round.bettor_id if hand == "player" else round.holder_id
            if round.step == "squeeze" and number in held:
                cards.append([hand, "held", seat and seat % 10**9])
            elif round.step == "turn" and number in turning:
                cards.append([hand, "turning", None])
            else:
                cards.append([hand, "up" if number in up else "down", None])
        rounds.filter(id=round.id).update(cards=cards)
    schema_editor.connection.check_constraints(table_names=[])  # Or PostgreSQL alters no table.


class Migration(migrations.Migration):
    dependencies = [("table", "0004_pit_boss_reads_the_log")]

    operations = [
        migrations.AlterField("remark", "text", models.TextField(blank=True, help_text="What was typed.", max_length=200)),
        migrations.AddField("remark", "key", models.CharField(blank=True, help_text="Names a notice or a shout.", max_length=30)),
        migrations.AddField("remark", "args", models.JSONField(default=dict)),
        migrations.RemoveConstraint("round", "cards_turn_after_the_deal"),
        migrations.AddField("round", "cards", models.JSONField(default=list, help_text="Whose each is and how it lies. No faces.")),
        migrations.RunPython(key_the_notices),
        migrations.RunPython(list_the_cards),
        migrations.RemoveField("round", "dealt"),
        migrations.RemoveField("round", "turned"),
    ]
