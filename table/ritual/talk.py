"""Table talk, shouts, and the notices that announce each act."""

import unicodedata

from msgspec.structs import replace

from table.ritual.commands import Act, Operator, Say
from table.ritual.pace import SECOND
from table.ritual.refusal import Refusal
from table.ritual.state import Remark, Seat, State
from table.ritual.text import tidy

LINES_KEPT = 30
TALK_LENGTH = 200
SHOUT_LENGTH = 20
LINES_AT_ONCE = 6
TALK_WINDOW = 10 * SECOND


def say(state: State, seat: Seat, command: Say, act: Act) -> State:
    if was_said(state, act, command.token):
        return state
    require_voice(seat)
    limit_talk(state, seat, act.now, notice=False)
    text = tidy(command.text, "A message", SHOUT_LENGTH if command.shout else TALK_LENGTH)
    line = Remark(0, "shout" if command.shout else "talk", text, act.now, by=seat.key)
    return _add(state, replace(line, token=command.token))


def was_said(state: State, act: Act, token: str) -> bool:
    """Whether a recent line of this actor's has that token, which makes the command a repeat."""
    mark = (act.seat, _operator(act), token)
    return any((line.by, line.operator, line.token) == mark for line in state.talk)


def require_voice(seat: Seat) -> None:
    if seat.muted_by:
        who = "The host" if seat.muted_by == "host" else "The site's operator"
        raise Refusal("not_allowed", f"{who} has muted you.")


def limit_talk(state: State, seat: Seat, now: int, *, notice: bool) -> None:
    """Nobody may fill the talk, with words or with notices about themselves."""
    lately = [
        line for line in state.talk if line.by == seat.key and 0 <= now - line.at < TALK_WINDOW
    ]
    alike = sum(line.who == seat.key if notice else line.kind != "notice" for line in lately)
    if alike >= LINES_AT_ONCE:
        raise Refusal("too_fast", "Take a breath: try again in a few seconds.")


def announce(state: State, act: Act, text: str, who: int | None = None, token: str = "") -> State:
    """Tell the table. In `text`, {by} stands for the actor and {who} for the seat `who`."""
    return _add(state, Remark(0, "notice", text, act.now, act.seat, who, _operator(act), token))


def wording(text: str, by: str | None, who: str | None) -> str:
    """A notice as it is read out, with today's names."""
    return text.format(by=isolated(by or "The house"), who=isolated(who or ""))


def isolated(name: str) -> str:
    """A right-to-left name is fenced off, or it would reorder the sentence around it."""
    backwards = any(unicodedata.bidirectional(char) in ("R", "AL", "AN") for char in name)
    return f"\u2068{name}\u2069" if backwards else name


def _operator(act: Act) -> str:
    return act.actor.name if isinstance(act.actor, Operator) else ""


def _add(state: State, line: Remark) -> State:
    line = replace(line, number=state.talk[-1].number + 1 if state.talk else 1)
    return replace(state, talk=(*state.talk, line)[-LINES_KEPT:]).with_fact(line)
