"""The scripts' words in the page's language, for static/js/i18n.js."""

from functools import cache

from django import template
from django.utils.html import json_script
from django.utils.translation import get_language
from django.utils.translation.trans_real import DjangoTranslation
from django.views.i18n import JavaScriptCatalog

register = template.Library()

# A plural rule is code, which a page may not evaluate, so it gets the rule's answers.
# Past 199 they repeat by the hundred.
COUNTS = range(200)


@register.simple_tag
def catalogue() -> str:
    """Nothing for English, which is in the scripts themselves."""
    return _catalogue(get_language())


@cache
def _catalogue(language: str) -> str:
    # It reads LOCALE_PATHS. With no other folders, the words of the admin's scripts stay out.
    words = DjangoTranslation(language, "djangojs", localedirs=[])
    if messages := JavaScriptCatalog(translation=words).get_catalog():
        plurals = [words.plural(count) for count in COUNTS]
        return json_script({"messages": messages, "plurals": plurals}, "catalogue")
    return ""
