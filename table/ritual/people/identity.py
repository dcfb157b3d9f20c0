"""Which browsers stand for a person. Whatever is allowed here holds at this table alone."""

from table.ritual.commands import Act, Guest, HandSeat, SignOutOthers, ThatsMe, Transfer, Vouch
from table.ritual.coup.prompt import step_rule
from table.ritual.pace import MINUTE
from table.ritual.people.powers import objection, require_power
from table.ritual.people.seating import find, unseat
from table.ritual.refusal import Refusal
from table.ritual.state import Claim, Merger, Seat, State
from table.ritual.talk import announce
from table.ritual.values import replace

CLAIMS_KEPT = 20
CLAIM_NUMBERS = range(100, 1000)
ASK_AGAIN_AFTER = MINUTE


def thats_me(state: State, command: ThatsMe, act: Act) -> State:
    assert isinstance(act.actor, Guest)
    earlier = claim_by(state, act.actor.id)
    if earlier and earlier.allowed is False and act.now < earlier.at + ASK_AGAIN_AFTER:
        if command.seat is None:
            return state
        raise Refusal("too_fast", "answer_was_no")
    others = tuple(claim for claim in state.claims if claim is not earlier)
    if command.seat is None:
        return replace(state, claims=others) if earlier else state
    seat = _still_here(find(state, command.seat))
    if seat.key == act.seat or (earlier and (earlier.seat, earlier.allowed) == (seat.key, None)):
        return state
    if act.seat and act.seat == state.owner:
        raise Refusal("not_allowed", "you_host")
    taken = {claim.number for claim in state.claims}
    free = [number for number in CLAIM_NUMBERS if number not in taken]
    claim = Claim(free[act.chance.below(len(free))], act.actor.id, seat.key, act.now)
    return replace(state, claims=(*others, claim)[-CLAIMS_KEPT:])


def vouch(state: State, command: Vouch, act: Act) -> State:
    claim = next((claim for claim in state.claims if claim.number == command.claim), None)
    if claim is None:
        raise Refusal("late", "claim_gone")
    if isinstance(act.actor, Guest) and not (act.seat and may_vouch(state, act.seat, claim)):
        raise Refusal("not_allowed", "not_yours_to_answer")
    if claim.allowed == command.allow:
        return state
    if claim.allowed is not None:
        raise Refusal("late", "claim_answered")
    answered = replace(claim, allowed=command.allow, at=act.now)
    state = replace(state, claims=tuple(answered if c is claim else c for c in state.claims))
    if not command.allow:
        return state
    seat = _still_here(find(state, claim.seat))
    if seat.within_reach and any(card.seer == seat.key for card in state.coup.cards):
        raise Refusal("out_of_turn", "holding_cards")
    state = announce(state, act, "let_in", seat.key)
    return _let_in(_give_up_seat(state, claim.guest, seat), seat.key, claim.guest)


def claim_by(state: State, guest: str | None) -> Claim | None:
    return next((claim for claim in state.claims if claim.guest == guest), None)


def may_vouch(state: State, key: int, claim: Claim) -> bool:
    seat = state.seats.get(claim.seat)
    if seat is None or (key != seat.key and claim.guest in state.seats[key].guests):
        return False
    return key == seat.key or (key == state.host and not objection(state, key, "vouch", seat))


def hand_seat(state: State, command: HandSeat, act: Act) -> State:
    seat, claimant = find(state, command.seat), find(state, command.to)
    if claimant.former and claimant.person == seat.person:
        return state
    if step_rule(state).dealing:
        raise Refusal("out_of_turn", "seat_between_coups")
    require_power(state, act.seat, "hand_seat", seat)
    require_power(state, act.seat, "hand_seat_to", claimant)
    state = announce(state, act, "handed_over", seat.key)
    return _let_in(
        state.with_seat(replace(seat, guests=frozenset())), seat.key, min(claimant.guests)
    )


def transfer(state: State, command: Transfer, act: Act) -> State:
    seat = find(state, command.seat)
    if seat.guests == frozenset(filter(None, [command.guest])):
        return state
    state = state.with_seat(replace(_still_here(seat), guests=frozenset()))
    if command.guest is None:
        return announce(state, act, "signed_out", seat.key)
    if command.even_if_playing:
        state = _give_up_seat(state, command.guest, seat)
    state = _let_in(state, seat.key, command.guest)
    return announce(state, act, "moved_device", seat.key)


def sign_out_others(state: State, seat: Seat, command: SignOutOthers, act: Act) -> State:
    assert isinstance(act.actor, Guest)
    if len(seat.guests) == 1:
        return state
    state = state.with_seat(replace(seat, guests=frozenset([act.actor.id])))
    return announce(state, act, "signed_out_others")


def _still_here(seat: Seat) -> Seat:
    if seat.bot or seat.removed_by or seat.former:
        raise Refusal("not_allowed", "seat_gone")
    return seat


def _give_up_seat(state: State, guest: str, wanted: Seat) -> State:
    """Someone who sat down again under a second name leaves that seat, and its chips, behind."""
    second = state.seat_of(guest)
    if second is None or second.key == wanted.key or second.removed_by or not second.bought_in:
        return state
    return unseat(state, replace(second, guests=second.guests - {guest}))


def _let_in(state: State, key: int, guest: str) -> State:
    """A name that this browser gave at the rail becomes a former name of the same person."""
    seat, other, guests = state.seats[key], state.seat_of(guest), frozenset([guest])
    if other and other.key != key:
        if other.removed_by or not state.only_a_name(other):
            raise Refusal("taken", "has_own_place")
        assert other.person
        assert seat.person
        for each in state.seats.values():
            if each.person == other.person:
                state = state.with_seat(
                    replace(each, person=seat.person, guests=frozenset(), former=True)
                )
        state, guests = state.with_fact(Merger(other.person, seat.person)), other.guests
    return state.with_seat(
        replace(seat, guests=seat.guests | guests, away=False, missed_coup=None, shut_out=False)
    )
