"""What each viewer is shown. No card reaches a socket any other way.

Each part is built from what its viewer may know, never by deleting what they may not.
docs/protocol.md describes every key.
"""

from typing import Any, TypeAlias

from table.ritual.coup.betting import undecided
from table.ritual.coup.prompt import Prompt, moves, prompt
from table.ritual.people.identity import claim_by, may_vouch
from table.ritual.punto_banco.calls import call
from table.ritual.shoe import felt
from table.ritual.shoe.holder import player_bettor
from table.ritual.state import Remark, Seat, State
from table.ritual.talk import wording
from table.rules.cards import total
from table.rules.needs import needs
from table.rules.score import score_sheet
from table.rules.wagers import WAGERS, quote

Part: TypeAlias = dict[str, Any]


def view(state: State, viewer: Seat | None, now: int, guest: str | None = None) -> Part:
    asked = prompt(state)
    return {
        "house": house(state),
        "seats": seats(state),
        "score": score(state),
        "talk": talk(state),
        "coup": coup(state, asked),
        "clock": clock(asked, now),
        "you": you(state, viewer, asked, guest),
    }


def you(state: State, viewer: Seat | None, asked: Prompt, guest: str | None) -> Part:
    held = felt.held_cards(state.coup) if viewer and viewer.key == asked.seat else ()
    return {
        "seat": viewer.key if viewer else None,
        "can": moves(state, viewer, asked),
        "faces": {card: felt.face(state, card) for card in held},
        **(_claims(state, viewer, guest) if state.claims else {}),
    }


def _claims(state: State, viewer: Seat | None, guest: str | None) -> Part:
    """This browser's own "That's me", and those that it may answer."""
    shown = {
        claim: {
            "number": claim.number,
            "seat": claim.seat,
            "name": state.seats[claim.seat].name,
            "refused": claim.allowed is False,
        }
        for claim in state.claims
        if not claim.allowed and claim.seat in state.seats
    }
    own = claim_by(state, guest)
    return {
        "claim": shown.get(own) if own else None,
        "to_answer": [
            part
            for claim, part in shown.items()
            if claim.allowed is None and viewer and may_vouch(state, viewer.key, claim)
        ],
    }


def coup(state: State, asked: Prompt) -> Part:
    this = state.coup
    hands, turned = felt.face_up(state), felt.turned_cards(this)
    card = felt.card_in_play(this)
    hand = felt.hand_of(state, card) if card else None
    said, why = call(state, hands, hand, asked.seat)
    return {
        "id": this.serial,
        "number": this.number,
        "step": this.step,
        "last": felt.is_last_coup(state),
        "holder": this.holder,
        "bettor": player_bettor(state) if this.step == "betting" else this.bettor,
        "place": state.place or (state.seats[this.holder].number if this.holder else None),
        "awaited": asked.seat,
        "card": card,
        "hand": hand,
        "cards": [
            {
                "card": each,
                "hand": felt.hand_of(state, each),
                "face": felt.face(state, each) if each in turned else None,
                "looked": each in this.looked,
            }
            for each in range(1, this.dealt + 1)
        ],
        "totals": {
            "player": total(hands.player) if hands.player else None,
            "banker": total(hands.banker) if hands.banker else None,
        },
        "bets": this.bets,
        "ready": sorted(this.ready),
        "waiting": [seat.key for seat in undecided(state)] if this.step == "betting" else [],
        "winner": this.hands.winner if this.hands else None,
        "nets": this.nets,
        "call": said,
        "why": why,
        "needs": needs(hands) if this.step in ("slide", "squeeze") else "",
    }


def clock(asked: Prompt, now: int) -> Part:
    return {
        "left": max(0, asked.deadline - now) if asked.deadline and asked.allowed else None,
        "total": asked.allowed,
        "move_on": max(0, asked.patience_ends - now) if asked.patience_ends else None,
    }


def house(state: State) -> Part:
    limits = state.coup.limits
    return {
        "code": state.code,
        "host": state.host,
        "owner": state.owner,
        "paused": bool(state.paused_by),
        "locked": state.locked,
        "closed": state.closed_at is not None,
        "settings": state.settings,
        "spots": [
            {
                "wager": wager,
                "label": WAGERS[wager].label,
                "pays": quote(wager, state.shoe.payouts),
                "min": limits.min_bet,
                "max": limits.most_on(wager),
            }
            for wager in limits.wagers
        ],
    }


def seats(state: State) -> list[Part]:
    speakers = {_speaker(state, line) for line in state.talk if line.kind != "notice" and line.text}
    return [
        {
            "id": seat.key,
            "name": seat.name,
            "number": seat.number if seat.seated else None,
            "chips": seat.chips,
            "bought_in": seat.bought_in,
            "best_win": seat.best_win,
            "connected": seat.lost_at is None,
            "away": seat.away,
            "bot": bool(seat.bot),
            "muted": bool(seat.muted_by),
            "muted_by": seat.muted_by or None,
            "removed": bool(seat.removed_by),
            "removed_by": seat.removed_by or None,
        }
        for seat in state.seats.values()
        if seat.in_sight or seat.key in speakers
    ]


def score(state: State) -> Part:
    shoe, revealed = state.shoe, state.revealed
    return {
        "shoe": {
            "number": shoe.number,
            "commitment": shoe.commitment,
            "decks": shoe.decks,
            "banker_pays": shoe.banker_pays,
            "tie_pays": shoe.tie_pays,
            "cut": shoe.cut,
            "salt": shoe.salt or None,
            "cutter": shoe.cutter,
            "burn": shoe.cards[0] if shoe.cards else None,
        },
        **score_sheet(shoe.coups),
        "revealed": {"number": revealed[0], "secret": revealed[1]} if revealed else None,
    }


def talk(state: State) -> list[Part]:
    return [
        {
            "id": line.number,
            "kind": line.kind,
            "seat": _speaker(state, line),
            "text": _words(state, line),
        }
        for line in state.talk
        if line.text
    ]


def _speaker(state: State, line: Remark) -> int | None:
    """What was said under a former name belongs to the seat that its person has now."""
    if line.by is None or not state.seats[line.by].former:
        return line.by
    person = state.seats[line.by].person
    now = (seat.key for seat in state.seats.values() if seat.person == person and not seat.former)
    return next(now, line.by)


def _words(state: State, line: Remark) -> str:
    if line.kind != "notice":
        return line.text
    by, who = (state.seats[key].name if key else None for key in (line.by, line.who))
    return wording(line.text, by, who)
