"""Finding one's way round the menu's panels."""


def unfold(person, words):
    person.page.locator("summary", has_text=words).click()


def field(person, label):
    return person.page.get_by_label(label).filter(visible=True)


def answer(person, choice):
    person.page.get_by_role("alertdialog").get_by_role("button", name=choice).click()


def note(person):
    return person.page.locator(".desk-note")
