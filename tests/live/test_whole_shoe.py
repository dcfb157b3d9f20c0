from table.rules import shoe
from table.rules.drawing import deal
from tests.rig.client import RESULT, play_until


def test_a_whole_shoe_is_played_into_the_next(site):
    people = ann, bo, cy = site.table("Ann", "Bo", "Cy")
    ann.cut()
    sealed = ann.view["score"]["shoe"]

    while ann.coup["step"] == "betting":
        for person in people:
            person.wait_for_step("betting", id=ann.coup["id"])
        ann.bet(banker=15).ready()
        bo.bet(player=20).ready()
        cy.bet(tie=10).ready()
        coups = play_until(site, people)["score"]["coups"]
        was_last = ann.coup["last"]
        site.advance(RESULT)
        ann.wait_for(lambda view: view["coup"]["step"] != "result")

    assert was_last
    assert len(coups) >= (400 - 11) / 6
    assert (ann.coup["step"], ann.view["score"]["shoe"]["number"]) == ("cut", 2)
    secret = ann.view["score"]["revealed"]["secret"]
    assert shoe.commitment(secret) == sealed["commitment"]
    cards = shoe.shuffled(secret, sealed["salt"], sealed["cut"], 8)
    position = shoe.first_position(cards)
    for coup in coups:
        hands = deal(cards[position:])
        assert (list(hands.player), list(hands.banker)) == (coup["player"], coup["banker"])
        position += hands.count

    wins = [coup["winner"] for coup in coups].count
    player, banker, tie = wins("player"), wins("banker"), wins("tie")
    assert [seat["chips"] - 1_000_000 for seat in ann.view["seats"]] == [
        1425 * banker - 1500 * player,
        2000 * (player - banker),
        8000 * tie - 1000 * (player + banker),
    ]

    next(person for person in people if person.seat["id"] == ann.coup["holder"]).cut()
    for person in people:
        person.wait_for_step("betting", id=len(coups) + 1)
        person.bet(player=10).ready()
    assert len(play_until(site, people)["score"]["coups"]) == 1
