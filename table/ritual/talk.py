"""Table talk, shouts, and the notices that announce each act."""

from table.ritual.commands import Act, Operator, Say
from table.ritual.pace import SECOND
from table.ritual.refusal import Refusal
from table.ritual.state import Remark, Seat, State
from table.ritual.text import tidy
from table.ritual.values import replace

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
    line = Remark(
        0, "shout" if command.shout else "talk", act.now, by=seat.key, token=command.token
    )
    if isinstance(command.shout, str):
        return _add(state, replace(line, key=command.shout))
    text = tidy(command.text, "message", SHOUT_LENGTH if command.shout else TALK_LENGTH)
    return _add(state, replace(line, text=text))


def was_said(state: State, act: Act, token: str) -> bool:
    """Whether a recent line of this actor's has that token, which makes the command a repeat."""
    mark = (act.seat, _operator(act), token)
    return any((line.by, line.operator, line.token) == mark for line in state.talk)


def require_voice(seat: Seat) -> None:
    if seat.muted_by:
        raise Refusal("not_allowed", "host_muted" if seat.muted_by == "host" else "operator_muted")


def limit_talk(state: State, seat: Seat, now: int, *, notice: bool) -> None:
    """Nobody may fill the talk, with words or with notices about themselves."""
    lately = [s for s in state.talk if s.by == seat.key and 0 <= now - s.at < TALK_WINDOW]
    alike = sum(line.who == seat.key if notice else line.kind != "notice" for line in lately)
    if alike >= LINES_AT_ONCE:
        raise Refusal("too_fast", "take_a_breath")


def announce(
    state: State, act: Act, key: str, who: int | None = None, token: str = "", **args: object
) -> State:
    """Tell the table what the actor did, and to whom. `args` are stored, as JSON."""
    line = Remark(0, "notice", act.now, "", key, args, act.seat, who, _operator(act), token)
    return _add(state, line)


def _operator(act: Act) -> str:
    return act.actor.name if isinstance(act.actor, Operator) else ""


def _add(state: State, line: Remark) -> State:
    line = replace(line, number=state.talk[-1].number + 1 if state.talk else 1)
    return replace(state, talk=(*state.talk, line)[-LINES_KEPT:]).with_fact(line)
