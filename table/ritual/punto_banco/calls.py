"""The croupier's words, from face-up cards alone. They hold no name, so none can forge a call."""

from table.ritual.punto_banco.dealing import next_hand
from table.ritual.shoe import felt
from table.ritual.state import State
from table.ritual.steps import Call
from table.rules.cards import Card, total, value
from table.rules.drawing import Hand, Hands, is_natural
from table.rules.match import LAST_THREE, stage
from table.rules.needs import needs
from table.rules.shoe import burn_count
from table.rules.words import Words


def call(state: State, awaited: int | None) -> Call:
    coup, hands = state.coup, felt.face_up(state)
    if state.closed_at:
        return Call(Words("closed_after", result=_result(hands)) if coup.hands else Words("closed"))
    if state.finished_at:
        return Call(Words("match_over" if state.settings.match_coups else "night_over"))
    if coup.step == "cut":
        return Call(Words("please_cut"), Words("why_cut"))
    if coup.step == "betting":
        return _opening(state)
    in_play = (card.hand for card in coup.cards if card.lies in ("held", "turning"))
    hand = next(in_play, None) or next_hand(state)
    if hand is None:
        return Call(_result(hands), _why_it_ended(hands))
    if coup.step == "turn":
        return _turned(hands.of(hand), hand)
    if hands.count >= 4:
        said = Words("card_for_player" if hand == "player" else "card_for_banker")
        return Call(said, _why(hands, hand, draws=True), needs(hands))
    if coup.step == "slide" and coup.bets:
        return Call(Words("no_more_bets"), Words("two_cards_each"))
    if coup.step == "slide":
        return Call(Words("free_coup"), Words("nobody_has_bet"))
    who = _who_looks(state, hand) if awaited else "croupier_turns"
    return Call(Words("hand_please", hand=hand), Words(who))


def _who_looks(state: State, hand: Hand) -> str:
    way = state.coup.limits.squeezers
    if hand in state.coup.given:
        return "friend_looks"
    if way == "in_turn":
        return "next_backer_looks"
    if hand == "player":
        return "bettor_looks"
    return "holder_looks" if way == "shoe" else "banker_bettor_looks"


def _opening(state: State) -> Call:
    why = Words("croupier_deals" if state.croupier_deals else "nearer_to_nine")
    coups, number = state.settings.match_coups, state.coup_count
    if coups and number == coups:
        return Call(Words("last_of_the_match"), Words("bets_are_secret"))
    if state.coup.limits.secret:
        first = stage(number - 1, coups) is not LAST_THREE
        return Call(Words("last_three" if first else "place_your_bets"), Words("bets_are_secret"))
    if coups and stage(number, coups) is not stage(number - 1, coups):
        limits = state.coup.limits
        return Call(Words("limits_rise", least=limits.min_bet, most=limits.max_bet), why)
    if felt.is_last_coup(state):
        return Call(Words("last_coup"), why)
    if state.coup.number > 1:
        return Call(Words("place_your_bets"), why)
    return Call(Words("burned", count=burn_count(state.shoe.cards[0])), why)


def _turned(cards: tuple[Card, ...], hand: Hand) -> Call:
    points, pips = total(cards), sum(map(value, cards))
    if is_natural(cards):
        return Call(Words("has_natural", hand=hand, points=points), Words("what_a_natural_is"))
    said = Words("has", hand=hand, points=points)
    if len(cards) == 3:
        said = Words("draws_and_has", hand=hand, card=cards[2][0], points=points)
    if pips > 9:
        return Call(said, Words("last_digit", points=pips))
    return Call(said, None if all(map(value, cards)) else Words("tens_count_nothing"))


def _result(hands: Hands) -> Words:
    low, high = sorted((total(hands.player), total(hands.banker)))
    if hands.winner == "tie":
        return Words("tie_all", points=high)
    return Words("wins_over", hand=hands.winner, high=high, low=low)


def _why_it_ended(hands: Hands) -> Words:
    if hands.winner == "tie":
        return Words("stakes_come_back")
    if is_natural(hands.player) or is_natural(hands.banker):
        return Words("natural_ends_it")
    return (
        _why(hands, "banker", draws=False) if len(hands.banker) == 2 else Words("nearer_takes_it")
    )


def _why(hands: Hands, hand: Hand, *, draws: bool) -> Words:
    player, banker = total(hands.player), total(hands.banker)
    if hand == "player":
        return Words("player_draws", points=player)
    if len(hands.player) == 3:
        key = "draws_against_card" if draws else "stands_against_card"
        return Words(key, points=banker, card=hands.player[2][0])
    return Words(
        "draws_against_total" if draws else "stands_against_total", points=banker, player=player
    )
