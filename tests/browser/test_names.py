"""A name in any script is whole, and leaves the sentence around it in order."""

from playwright.sync_api import expect

from tests.browser.person import DESKTOP

DANA, OMAR = "דנה", "عمر"

LEFT_EDGES = """(element, words) => words.map((word) => {
    const texts = document.createTreeWalker(element, NodeFilter.SHOW_TEXT);
    while (!texts.currentNode.data?.includes(word)) if (!texts.nextNode()) return null;
    const range = new Range();
    const start = texts.currentNode.data.indexOf(word);
    range.setStart(texts.currentNode, start);
    range.setEnd(texts.currentNode, start + word.length);
    const { top, left } = range.getClientRects()[0];
    return Math.round(top / 8) * 10000 + left;
})"""


def reads_in_order(element, *words):
    expect(element).to_contain_text(words[-1])
    places = element.evaluate(LEFT_EDGES, words)
    assert places == sorted(places), words


def test_right_to_left_names_leave_sentences_in_order(site, person):
    ann = person(DESKTOP).stop_time().open_table(site.url, "Ann")
    code = ann.page.url.split("/")[-2]
    dana = site.client().connect(code).sit(DANA)
    reads_in_order(ann.page.locator(".remarks p", has_text=DANA), DANA, "sat down", ".")

    dana.do("stand")
    site.client().connect(code).do("name", name=OMAR)
    ann.press("Menu")
    reads_in_order(ann.page.locator(".rail-list"), "rail", DANA, OMAR)
    ann.page.locator("summary", has_text=DANA).click()
    ann.page.get_by_label("Chips to give").filter(visible=True).fill("500")
    ann.press("Give")
    reads_in_order(ann.page.locator(".desk-note"), "gave", DANA, "500", "chips")


def test_a_toast_keeps_the_speaker_before_their_words(site, person):
    (dana,) = site.table(DANA)
    bo = person().stop_time().go(f"{site.url}/t/{dana.code}/")
    dana.do("say", text="100 on Banker", token="1")
    reads_in_order(bo.page.locator(".news"), DANA, "100", "Banker")


def test_a_shout_shows_the_whole_of_a_flag_or_an_emoji(site, person):
    people = site.table("🇫🇷 Ann", "👩🏽‍🚀 Bo", "zoë")
    watcher = person().stop_time().go(f"{site.url}/t/{people[0].code}/")
    for someone in people:
        someone.do("say", text="", shout="bravo", token="1")
    expect(watcher.page.locator(".voices i")).to_have_text(["Z", "👩🏽‍🚀", "🇫🇷"])
