import pytest
from django.apps import apps
from django.contrib.admin.models import LogEntry

from table.models import Browser, MoveLink, PaperCard, Remark, Submission, Table
from table.ops import purge
from table.ritual import commands as c
from table.ritual.settings import Settings
from table.store.load import load
from tests.admin.office import TABLES, Night


def test_the_first_page_shows_open_tables_their_people_and_todays_coups(office):
    night, closed = Night("Ann", "Bo", name="Friday"), Night("Cy", name="Finished")
    night.bet("Ann", banker=10)
    night.move_on("result")
    night.move_on("betting")
    night.connect("Ann")
    closed.close()
    text = " ".join(office.get("/admin/").text.split())
    assert "1 open table 2 seated, 1 connected 1 coup today" in text
    assert "Friday Coup 2: betting 1 Ann host 3 Bo offline" in text
    assert "Finished" not in text


def test_a_new_table_has_the_defaults_and_links_and_its_first_sitter_hosts(office):
    page = office.submit(office.get(f"{TABLES}add/"), f"{TABLES}add/", name="Salon")
    table = Table.objects.get()
    assert load(table.id).settings == Settings(name="Salon")
    link = f"http://127.0.0.1/t/{table.code}/"
    assert {link, f"{link}tv/"} <= set(page.links)
    assert LogEntry.objects.get().user.username == "olga"


@pytest.mark.parametrize("typed", ["1000", "1,000", " 1 000 "])
def test_amounts_are_read_as_people_type_them(office, typed):
    night = Night("Ann")
    office.submit(office.get(night.page), night.page, max_bet=typed)
    assert night.state.settings == Settings(max_bet=100_000)


def test_every_setting_can_be_changed(office):
    night = Night("Ann")
    words = {"name": "Salon", "pace": "quick", "banker_pays": "half_on_six"}
    others = {"rebuys": False, "tie_pays": 9, "decks": 6}
    amounts = {"min_bet": 5, "max_bet": 50, "max_side_bet": 20, "starting_chips": 700}
    office.submit(office.get(night.page), night.page, wagers=[], **words, **others, **amounts)
    hundredths = {key: chips * 100 for key, chips in amounts.items()}
    wagers = ("player", "banker", "tie")
    assert night.state.settings == Settings(wagers=wagers, **words, **others, **hundredths)


def test_saving_leaves_alone_what_the_host_changed_meanwhile(office):
    night = Night("Ann")
    page = office.get(night.page)
    host = night.move("Ann", c.Configure(min_bet=2500, rebuys=False, wagers=("big",), decks=6))
    office.submit(page, night.page, pace="quick")
    assert night.state.settings == Settings(
        pace="quick", min_bet=2500, rebuys=False, wagers=host.settings.wagers, decks=6
    )
    assert Remark.objects.latest("id").words == "olga set the pace to Quick."


@pytest.mark.parametrize(
    ("typed", "reason"),
    [
        ({"min_bet": "1,5"}, "Type a whole number of chips"),
        ({"min_bet": "0"}, "from 1 to 1,000,000"),
        ({"max_bet": "5"}, "cannot be less than the minimum bet"),
        ({"name": "x" * 41}, "at most 40 characters"),
        ({"decks": "7"}, "Select a valid choice"),
    ],
)
def test_a_bad_setting_is_explained_and_nothing_typed_is_lost(office, typed, reason):
    night = Night("Ann")
    for path in (night.page, f"{TABLES}add/"):
        page = office.submit(office.get(path), path, starting_chips="777", **typed)
        assert reason in page.text
        assert page.forms[-1][1]["starting_chips"] == ["777"]
    assert Table.objects.count() == 1
    assert night.state.settings == Settings()


def test_a_change_made_before_a_mistake_is_saved_with_its_correction(office):
    night = Night("Ann", wagers=())
    refused = office.submit(office.get(night.page), night.page, wagers=["big"], min_bet="x")
    office.submit(refused, night.page, min_bet="20")
    assert night.state.settings == Settings(min_bet=2000, wagers=("player", "banker", "tie", "big"))


def test_every_action_reaches_many_tables_and_is_logged_with_its_operator(office):
    nights = [Night("Ann", "Bo"), Night("Cy")]
    codes = {night.state.code for night in nights}

    def after(action, **typed):
        page = office.do(TABLES, action, *(night.id for night in nights), **typed)
        assert page.messages[0].endswith("done for 2 of 2."), page.messages
        for night in nights:
            assert night.state.talk[-1].operator == "olga"
        return [night.state for night in nights]

    assert all(state.paused_by == "operator" for state in after("pause"))
    assert not any(state.paused_by for state in after("resume"))
    assert all(state.locked for state in after("lock"))
    assert not any(state.locked for state in after("unlock"))
    assert all(state.coup.step == "betting" for state in after("move_on"))
    for state in after("configure", min_bet="25", wagers=["none"]):
        assert state.settings == Settings(min_bet=2500, wagers=("player", "banker", "tie"))
    gifted = after("give", amount="1 000")
    assert [seat.chips for state in gifted for seat in state.seated()] == [1_100_000] * 3
    assert [len(state.seated()) for state in after("add_bot")] == [3, 2]
    assert [len(state.seated()) for state in after("remove_bots")] == [2, 1]
    assert all(state.shoe.number == 2 for state in after("end_shoe"))
    assert codes.isdisjoint(state.code for state in after("replace_link"))
    assert all(state.closed_at for state in after("close"))


def test_one_tables_refusal_is_named_and_does_not_stop_the_others(office):
    open_one, closed = Night("Ann"), Night("Bo", name="Late")
    closed.close()
    done, refused = office.do(TABLES, "pause", open_one.id, closed.id).messages
    assert done == "Pause: done for 1 of 2."
    assert refused.startswith("Late (")
    assert refused.endswith("This table has closed.")
    assert open_one.state.paused_by


@pytest.mark.parametrize("action", ["give", "move_on", "end_shoe", "replace_link"])
def test_nothing_happens_until_confirmed_or_if_it_was_done_meanwhile(office, action):
    night = Night("Ann")
    night.bet("Ann", banker=10)
    version = night.state.version
    question = office.choose(TABLES, action, night.id)
    assert night.state.version == version
    office.do(TABLES, action, night.id, amount="50")
    again = office.submit(question, sure="yes", amount="50")
    assert night.state.version == version + 1
    assert "nothing was done" in again.messages[0]


def test_a_tables_page_offers_what_applies_and_comes_back_to_itself(office):
    night = Night("Ann")
    page = office.get(night.page)
    assert {"pause", "resume", "lock", "unlock"} & set(page.buttons) == {"pause", "lock"}
    action, fields = page.forms[1]
    paused = office.post(action, fields | {"action": "pause"})
    assert {"pause", "resume"} & set(paused.buttons) == {"resume"}
    night.close()
    assert office.get(night.page).buttons == []


def every_row():
    """Apart from the note that the operator's own form was sent."""
    models = set(apps.get_app_config("table").get_models()) - {Submission}
    return {model.__name__: list(model.objects.order_by("pk").values()) for model in models}


def test_deleting_a_closed_table_takes_all_its_records_and_no_others(office, monkeypatch):
    monkeypatch.setattr(purge, "ROUNDS_AT_A_TIME", 2)
    monkeypatch.setattr(purge, "REMARKS_AT_A_TIME", 40)
    kept = Night("Ann")
    kept.bet("Ann", tie=10)
    kept.move_on("result")
    before = every_row()
    doomed = Night("Bo", name="Old")
    doomed.arrive("Ann", kept.guests["Ann"])
    for _ in range(5):
        doomed.bet("Bo", player=10)
        doomed.move_on("result")
    seat = doomed.seat("Bo")
    PaperCard.objects.create(seat=seat, shoe=doomed.row.round.shoe)
    MoveLink.objects.create(seat=seat, token_hash="0", expires_at=seat.seated_at)
    doomed.close()
    assert Browser.objects.count() == 2
    page = office.submit(office.get(f"{TABLES}{doomed.id}/delete/"), sure="yes")
    assert page.messages == ["Delete: done."]
    assert every_row() == before
    entry = LogEntry.objects.get()
    assert (entry.user.username, entry.object_repr, entry.is_deletion()) == ("olga", "Old", True)
    assert "no such table" in office.get(doomed.page).messages[0]


def test_an_open_table_cannot_be_deleted(office):
    night = Night("Ann")
    before = every_row()
    assert "Close the table before deleting it." in office.do(TABLES, "delete", night.id).text
    assert every_row() == before


@pytest.mark.parametrize("shown", ["", "[]", '{"name":' * 5000], ids=["empty", "list", "deep"])
def test_settings_are_saved_when_the_forms_memory_is_damaged(office, shown):
    night = Night("Ann")
    office.submit(office.get(night.page), night.page, name="Salon", shown=shown)
    assert night.row.name == "Salon"
