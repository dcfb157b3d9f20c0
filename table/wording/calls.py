"""The croupier's calls, and their explanations for a beginner."""

from itertools import groupby

from django.utils.text import capfirst
from django.utils.translation import gettext, ngettext_lazy
from django.utils.translation import gettext_lazy as _

from table.rules.cards import RANKS
from table.rules.drawing import Hand
from table.rules.needs import RankResults
from table.wording.game import WAGER_NAMES

CALLS = {
    "closed": _("The table is closed."),
    "closed_after": _("{result} The table is closed."),
    "please_cut": _("A new shoe. Please cut the cards."),
    "why_cut": _("The cut helps to decide the order of the cards."),
    "burned": ngettext_lazy(
        "{count} card burned. Place your bets.", "{count} cards burned. Place your bets.", "count"
    ),
    "place_your_bets": _("Place your bets."),
    "last_coup": _("The last coup of the shoe. Place your bets."),
    "limits_rise": _("The limits rise: {least} to {most}. Place your bets."),
    "last_three": _("The last three coups. Place your bets."),
    "last_of_the_match": _("The last coup of the match. Place your bets."),
    "bets_are_secret": _("Bets are secret, and you may go all in."),
    "match_over": _("The match is over."),
    "night_over": _("That was the last coup of the night."),
    "nearer_to_nine": _("Bet on the hand that you think will be nearer to 9."),
    "croupier_deals": _("Everyone passed the shoe, so the croupier deals."),
    "no_more_bets": _("No more bets. Cards, please."),
    "two_cards_each": _("Two cards go to each hand, face down."),
    "free_coup": _("A free coup. Cards, please."),
    "nobody_has_bet": _("Nobody has bet, so this one is just for the score."),
    "hand_please": _("The {hand} hand, please."),
    "bettor_looks": _("The largest Player bet looks at these cards first."),
    "banker_bettor_looks": _("The largest Banker bet looks at these cards first."),
    "next_backer_looks": _("Those who back a hand take turns to look at its cards."),
    "friend_looks": _("These cards were given to a friend, for luck."),
    "holder_looks": _("Whoever holds the shoe looks at these cards first."),
    "croupier_turns": _("The croupier turns these cards."),
    "has": _("{hand} has {points}."),
    "has_natural": _("{hand} has a natural {points}."),
    "what_a_natural_is": _("An 8 or 9 on two cards is a natural: nobody draws."),
    "last_digit": _("The cards add up to {points}, and only the last digit counts."),
    "tens_count_nothing": _("Tens and pictures count 0."),
    "card_for_player": _("Card for the player."),
    "card_for_banker": _("Card for the bank."),
    "player_draws": _("Player has {points}, and draws on 0 to 5."),
    "draws_against_card": _("Banker has {points} and Player drew {card}, so Banker draws."),
    "stands_against_card": _("Banker has {points} and Player drew {card}, so Banker stands."),
    "draws_against_total": _("Banker has {points} and Player stood on {player}, so Banker draws."),
    "stands_against_total": _(
        "Banker has {points} and Player stood on {player}, so Banker stands."
    ),
    "draws_and_has": _("{hand} draws {card} and has {points}."),
    "wins_over": _("{hand} wins, {high} over {low}."),
    "tie_all": _("Tie, {points} all."),
    "stakes_come_back": _("Stakes on Player and Banker come back."),
    "natural_ends_it": _("A natural ends the coup at once."),
    "nearer_takes_it": _("The hand nearer to 9 takes the coup."),
}


def needs(hand: Hand, results: RankResults) -> str:
    """Backers of both hands read it, so it always says which hand wins."""
    other = "banker" if hand == "player" else "player"
    wins = gettext("{cards} wins for {hand}")
    says = {
        hand: wins,
        "tie": gettext("{cards} ties"),
        "open": gettext("{cards} makes Banker draw"),
    }
    clauses = [
        sentence.format(cards=_cards(pips), hand=WAGER_NAMES.get(result))
        for result, sentence in (says | {other: wins}).items()
        if (pips := [pip for pip, rank in enumerate(RANKS[:10], 1) if results[rank] == result])
    ]
    if other in results.values() and len(clauses) > 1:
        clauses[-1] = gettext("else {hand} wins").format(hand=WAGER_NAMES[other])
    return str(capfirst(gettext("; ").join(clauses)))


def _cards(values: list[int]) -> str:
    """Pip counts from 1 to 10, where 10 stands for the pictures too."""
    if len(values) == 10:
        return gettext("any card")
    words = []
    for _gap, pairs in groupby(enumerate(v for v in values if v < 10), lambda p: p[1] - p[0]):
        run = [gettext("ace") if pip == 1 else str(pip) for _place, pip in pairs]
        words += [gettext("{low} to {high}").format(low=run[0], high=run[-1])] if run[2:] else run
    *some, last = [*words, "10", gettext("a picture")] if 10 in values else words
    either = gettext("{some} or {last}").format(some=gettext(", ").join(some), last=last)
    return either if some else last
