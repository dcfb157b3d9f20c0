"""Notices and shouts. Their keys are stored, so none may be renamed or dropped."""

from django.utils.translation import gettext_lazy as _

NOTICES = {
    "sat_down": _("{by} sat down at seat {number}."),
    "moved_to": _("{by} moved to seat {number}."),
    "stood_up": _("{by} stood up."),
    "watching": _("{by} is watching from the rail."),
    "renamed": _("Seat {number} is now called {who}."),
    "renamed_at_the_rail": _("Someone at the rail is now called {who}."),
    "seat_freed": _("{who} has gone, so their seat is free."),
    "bought_more": _("{by} bought {amount} more chips."),
    "passed_the_shoe": _("{by} passed the shoe."),
    "gave_the_cards": _("{by} gave {who} the {hand} cards."),
    "had_move_on": _("{by} had the croupier move on."),
    "paused": _("{by} paused the table."),
    "resumed": _("{by} resumed play."),
    "locked": _("{by} locked the table."),
    "unlocked": _("{by} unlocked the table."),
    "ended_the_shoe": _("{by} ended the shoe."),
    "shoe_retired": _("Play stopped for a time, so the croupier brought a new shoe."),
    "replaced_the_link": _("{by} replaced the table's link."),
    "closed_the_table": _("{by} closed the table."),
    "gave": _("{by} gave {who} {amount} chips."),
    "removed": _("{by} removed {who}."),
    "muted": _("{by} muted {who}."),
    "unmuted": _("{by} unmuted {who}."),
    "erased": _("{by} erased the name and table talk of {who}."),
    "seated_a_bot": _("{by} seated {who}, a practice player."),
    "made_host": _("{by} made {who} the host."),
    "took_over": _("{by} took over as host."),
    "stands_in": _("{by} stands in as host until {who} is back."),
    "owner_back": _("{who} is back, and hosts again."),
    "pause_lapsed": _("The host has gone, so play goes on."),
    "let_in": _("{by} let {who} in on another browser."),
    "handed_over": _("{by} handed {who}'s seat and chips to someone at the rail."),
    "moved_device": _("{who} moved to another device."),
    "signed_out": _("{by} signed out {who}'s browser."),
    "signed_out_others": _("{by} signed out their other browsers."),
}

SHOUTS = {
    "monkey": _("Monkey!"),
    "three_sides": _("Three sides!"),
    "blow": _("Blow!"),
    "bravo": _("Bravo!"),
}
