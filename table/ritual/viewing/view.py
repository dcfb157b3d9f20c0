"""What each viewer is shown. No card reaches a socket any other way.

Each part is built from what its viewer may know, never by deleting what they may not.
"""

from msgspec import UNSET

from table.ritual.coup.betting import undecided
from table.ritual.coup.prompt import Prompt, game_at, moves, prompt, step_rule
from table.ritual.people import powers
from table.ritual.people.identity import claim_by, may_vouch
from table.ritual.shoe import felt
from table.ritual.standings import Standing, standings
from table.ritual.state import Dealt, Remark, Seat, State
from table.ritual.viewing import parts
from table.rules.cards import total
from table.rules.chances import RESULTS, chances
from table.rules.drawing import Hands
from table.rules.needs import fates_by_rank, results_by_rank
from table.rules.score import score_sheet
from table.rules.shoe import cut_positions
from table.rules.wagers import meaning, quote
from table.rules.words import Words


def view(state: State, viewer: Seat | None, now: int, guest: str | None = None) -> parts.View:
    asked, hosts = prompt(state), viewer is not None and viewer.key == state.host
    return parts.View(
        state.version,
        coup(state, asked),
        clock(asked, now),
        you(state, viewer, asked, guest),
        house(state),
        seats(state),
        places(state),
        score(state),
        talk(state),
        hosting(state) if hosts else None,
    )


def you(state: State, viewer: Seat | None, asked: Prompt, guest: str | None) -> parts.You:
    key = viewer.key if viewer else None
    seen = parts.You(key, moves(state, viewer, asked), {}, state.coup.bets.get(key or 0, {}))
    for number, card in enumerate(state.coup.cards, 1):
        if viewer and card.seer == viewer.key and viewer.within_reach:
            seen.faces[number] = felt.face(state, number)
    if viewer and viewer.key in state.coup.bets and _before_a_turn(state):
        stakes = state.coup.bets[viewer.key]
        seen.ranks = fates_by_rank(felt.face_up(state), stakes, state.shoe.payouts) or UNSET
    if state.claims:
        claims = {
            claim: parts.Claim(claim.number, seat.key, seat.name, claim.allowed is False)
            for claim in state.claims
            if not claim.allowed and (seat := state.seats.get(claim.seat))
        }
        seen.claim = claims.get(own) if (own := claim_by(state, guest)) else None
        seen.to_answer = [
            shown
            for claim, shown in claims.items()
            if claim.allowed is None and viewer and may_vouch(state, viewer.key, claim)
        ]
    return seen


def coup(state: State, asked: Prompt) -> parts.Coup:
    secret = state.coup.limits.secret and state.coup.step == "betting"
    if secret:
        state = state.with_coup(bets={})
    this, game, hands = state.coup, game_at(state), felt.face_up(state)
    betting, card, call = (
        this.step == "betting",
        felt.card_in_play(this),
        game.call(state, asked.seat),
    )
    hand = None
    if card:
        hand = this.cards[card - 1].hand if card <= len(this.cards) else game.next_hand(state)
    squeezers = game.squeezers(state)
    return parts.Coup(
        id=this.serial,
        number=this.number,
        step=this.step,
        count=state.coup_count,
        last=felt.is_last_coup(state),
        secret=secret,
        holder=this.holder,
        bettor=squeezers["player"],
        squeezers=parts.ByHand(squeezers["player"], squeezers["banker"]),
        dealing_all=this.dealing_all,
        place=state.place or (state.seats[this.holder].number if this.holder else None),
        awaited=asked.seat,
        card=card,
        hand=hand,
        cards=[_card(state, number, card) for number, card in enumerate(this.cards, 1)],
        totals=parts.ByHand(*(total(h) if h else None for h in (hands.player, hands.banker))),
        chances=_chances(hands, state.shoe.decks) if step_rule(state).dealing else None,
        ranks=(results_by_rank(hands) or None) if _before_a_turn(state) else None,
        bets=this.bets,
        ready=sorted(this.ready),
        waiting=[seat.key for seat in undecided(state)] if betting else [],
        winner=this.hands.winner if this.hands else None,
        nets=this.nets,
        call=call.said,
        why=call.why or "",
        needs=call.needs or "",
    )


def clock(asked: Prompt, now: int) -> parts.Clock:
    return parts.Clock(
        left=max(0, asked.deadline - now) if asked.deadline and asked.allowed else None,
        total=asked.allowed,
        move_on=max(0, asked.patience_ends - now) if asked.patience_ends else None,
    )


def house(state: State, build: str = "") -> parts.House:
    limits, payouts, club = state.coup.limits, state.shoe.payouts, state.club
    return parts.House(
        build=build,
        code=state.code,
        host=state.host,
        owner=state.owner,
        paused=bool(state.paused_by),
        locked=state.locked,
        lobby=state.in_lobby,
        finished=state.finished_at is not None,
        closed=state.closed_at is not None,
        next=state.next_code or None,
        club=parts.Club(club.name, club.code) if club and not state.closed_at else None,
        settings=state.settings,
        squeezers=limits.squeezers,
        squeeze=limits.squeeze,
        spots=[
            parts.Spot(
                wager,
                label=Words("wager", wager=wager),
                pays=quote(wager, payouts),
                min=limits.least_on(wager),
                max=limits.most_on(wager),
                when=meaning(wager, payouts),
            )
            for wager in limits.wagers
        ],
    )


def seats(state: State) -> list[parts.Seat]:
    return [
        parts.Seat(
            id=seat.key,
            name=seat.name,
            number=seat.number if seat.seated else None,
            colour=seat.colour,
            chips=seat.chips,
            bought_in=seat.bought_in,
            best_win=seat.best_win,
            connected=seat.lost_at is None,
            away=seat.away,
            bot=bool(seat.bot),
            muted=bool(seat.muted_by),
            muted_by=seat.muted_by or None,
            removed=bool(seat.removed_by),
            removed_by=seat.removed_by or None,
        )
        for seat in _listed(state)
    ]


def places(state: State) -> list[Standing]:
    return standings(state.seats.values(), match=state.settings.match_coups > 0)


def hosting(state: State) -> parts.Hosting:
    people = {seat.key: powers.over_person(state, state.host, seat) for seat in _listed(state)}
    return parts.Hosting(powers.over_table(state, state.host), people)


def score(state: State) -> parts.Score:
    shoe, sheet, cuts = state.shoe, score_sheet(state.shoe.coups), cut_positions(state.shoe.decks)
    shown = parts.Shoe(
        number=shoe.number,
        commitment=shoe.commitment,
        decks=shoe.decks,
        banker_pays=shoe.banker_pays,
        tie_pays=shoe.tie_pays,
        cut_range=(cuts[0], cuts[-1]),
        cut=shoe.cut,
        salt=shoe.salt or None,
        cutter=shoe.cutter,
        burn=shoe.cards[0] if shoe.cards else None,
    )
    revealed = parts.Revealed(*state.revealed) if state.revealed else None
    return parts.Score(sheet.coups, sheet.roads, shown, revealed)


def talk(state: State) -> list[parts.Remark]:
    return [
        parts.Remark(s.number, s.kind, _speaker(state, s), _words(state, s), s.key or None)
        for s in _unerased(state)
    ]


def knows_the_way(state: State, seat: Seat | None, *, was_there: bool) -> bool:
    """Whether this viewer may be told the club's code and the next table's.

    Someone removed could come back in a fresh browser. So while one of them has this table's
    link, a stranger who turns up after it has closed is told nothing.
    """
    if seat:
        return not seat.removed_by
    ousted = (s for s in state.seats.values() if s.removed_by and not (s.bot or s.shut_out))
    return was_there or not any(ousted)


def _card(state: State, number: int, card: Dealt) -> parts.DealtCard:
    return parts.DealtCard(
        number,
        card.hand,
        face=felt.face(state, number) if card.face_up else None,
        shown=felt.face(state, number) if card.shown and card.lies == "held" else None,
        looked=number in state.coup.looked,
    )


def _before_a_turn(state: State) -> bool:
    return state.coup.step in ("slide", "squeeze")


def _chances(turned: Hands, decks: int) -> parts.Chances:
    exact = chances(turned, decks)
    return parts.Chances(*(round(float(exact[result]), 4) for result in RESULTS))


def _unerased(state: State) -> list[Remark]:
    return [line for line in state.talk if line.text or line.key]


def _listed(state: State) -> list[Seat]:
    speakers = {_speaker(state, line) for line in _unerased(state) if line.kind != "notice"}
    named = {*speakers, state.host, state.owner}
    return [seat for seat in state.seats.values() if seat.in_sight or seat.key in named]


def _speaker(state: State, line: Remark) -> int | None:
    """What was said under a former name belongs to the seat that its person has now."""
    if line.by is None or not state.seats[line.by].former:
        return line.by
    person = state.seats[line.by].person
    now = (seat.key for seat in state.seats.values() if seat.person == person and not seat.former)
    return next(now, line.by)


def _words(state: State, line: Remark) -> parts.Text:
    by, who = (state.seats[key].name if key else None for key in (line.by, line.who))
    return Words(line.key, by=by, who=who, **line.args) if line.key else line.text
