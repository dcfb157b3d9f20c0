"""Why a command was refused."""

from django.utils.translation import gettext_lazy as _

REFUSALS = {
    # Anything
    "sit_first": _("Sit down first."),
    "you_were_removed": _("You were removed from this table."),
    "only_a_player": _("Only a player can do that."),
    "only_the_host": _("Only the host can do that."),
    "only_the_house": _("Only the house can do that."),
    "table_closed": _("This table has closed."),
    "table_paused": _("The table is paused."),
    "coup_over": _("That coup is over."),
    "no_such_person": _("There is no such person at this table."),
    # Betting
    "no_rebuys": _("This table has no rebuys. The host can give you chips."),
    "enough_chips": _("You have enough chips to bet."),
    "before_the_cut": _("Betting opens after the cut."),
    "betting_closed": _("Too late: betting has closed."),
    "betting_not_open": _("Betting is not open."),
    "wager_not_taken": _("This table does not take that bet."),
    "whole_chips": _("Stakes are whole chips."),
    "both_hands": _("You cannot back both Player and Banker."),
    "outside_limits": _("{wager} takes bets from {least} to {most}."),
    "only_have": _("You have only {amount} chips."),
    # The shoe and the cards
    "already_cut": _("The shoe has been cut."),
    "not_your_cut": _("The cut is someone else's."),
    "cut_between": _("Cut between cards {low} and {high}."),
    "not_your_shoe": _("Only its holder can pass the shoe, while betting is open."),
    "not_your_deal": _("It is not your turn to deal a card."),
    "not_the_next_card": _("That is not the next card."),
    "holding_nothing": _("You are not holding any cards."),
    "not_holding_that": _("You are not holding that card."),
    "not_to_them": _("The cards can only go to someone else who is seated and here."),
    "given_already": _("These cards have been given once already."),
    "seen_already": _("You have started on these cards, so they are yours to finish."),
    "moved_on": _("The table has already moved on."),
    "wait_a_minute": _("Only the host can move on before a minute has passed."),
    "no_bets_yet": _("Nobody has bet yet."),
    # Names, seats and talk
    "name_first": _("Type your name first."),
    "table_full": _("All 14 seats are taken. You can watch from the rail."),
    "no_such_seat": _("The seats are numbered 1 to 12, 14 and 15."),
    "seat_taken": _("Seat {number} is taken."),
    "too_many_people": _("A table keeps chips for at most {count} people."),
    "rail_full": _("The rail is full. Try again when someone has left."),
    "house_name": _("That name belongs to the house. Choose another."),
    "name_taken": _("Someone here is already called {name}. Choose another name."),
    "name_taken_or_yours": _(
        "Someone here is already called {name}. If that is you, press That's me. "
        "If not, choose another name."
    ),
    "table_locked": _("The table is locked. Ask the host to let you in."),
    "too_long": _("{subject} can have at most {count} characters."),
    "empty": _("{subject} cannot be empty."),
    "host_muted": _("The host has muted you."),
    "operator_muted": _("The site's operator has muted you."),
    "take_a_breath": _("Take a breath: try again in a few seconds."),
    # Other browsers
    "answer_was_no": _("The answer was no. You can ask again in a minute."),
    "you_host": _("You host this table. Make someone else the host first."),
    "claim_gone": _("That request has lapsed or been taken back."),
    "not_yours_to_answer": _("That request is not yours to answer."),
    "claim_answered": _("That request has already been answered."),
    "holding_cards": _("That seat is holding cards. Try again when they go back."),
    "seat_between_coups": _("A seat changes hands between coups."),
    "not_disconnected": _("Only a disconnected player's seat can be handed over."),
    "not_at_the_rail": _("They must be watching from the rail."),
    "seat_gone": _("That seat is no longer at this table."),
    "has_own_place": _("That browser already has a place of its own at this table."),
    "link_spent": _(
        "This link has been used or has expired. Make a new one on the device that has your seat."
    ),
    "banned": _("The operator has barred this browser from playing here."),
    # Hosting
    "bad_amount": _("{subject} must be a whole number of chips from 1 to {most}."),
    "below_the_minimum": _("{subject} cannot be less than the minimum bet."),
    "unknown_wager": _("The wagers must be among these: {known}."),
    "operators_pause": _("The site's operator paused this table, and must resume it."),
    "operators_mute": _("The site's operator muted them, and must lift it."),
    "not_cut_yet": _("That shoe has not been cut yet."),
    "shoe_between_coups": _("A shoe ends between coups. Wait for this one's result."),
    "link_replaced": _("That link has already been replaced."),
    "never_sat": _("Chips can only go to someone who has sat down here."),
    "chips_crossed": _("They have just received chips. Check their total first."),
    "not_yourself": _("You cannot remove yourself. Stand up instead."),
    "cannot_host": _("Only a person who is seated can host."),
    "host_still_here": _("The longest-seated player can take over once the host has gone."),
    "beyond_a_stand_in": _("A stand-in cannot do that to the host, or to anyone who came earlier."),
    "stand_in_cannot_close": _("A stand-in cannot close the table."),
    "nothing_to_erase": _("A practice player has nothing to erase."),
    "nobody_seated": _("Nobody is seated."),
    "every_seat_taken": _("Every seat is taken."),
    "no_browser": _("No browser holds this seat."),
    "no_open_seat": _("That seat is no longer at an open table."),
    "close_first": _("Close the table before deleting it."),
    # Matches and clubs
    "game_is_chosen": _("The game is chosen before the first cut."),
    "fixed_in_a_match": _("A match sets its own limits and chips."),
    "no_chips_in_a_match": _("A match has no gifts or rebuys."),
    "one_shoe_a_match": _("A match is played from one shoe. You can end the night instead."),
    "last_three_need": _("The last three coups need at least {least}."),
    "past_half_way": _("The match is past half-way. Watch this one, and play the next."),
    "night_is_over": _("Play has finished at this table."),
    "not_over_yet": _("You can play again once this table has finished."),
    "stand_in_cannot_end": _("A stand-in cannot end the night."),
    "too_many_tables": _("Many tables have been opened from your network. Try again in a minute."),
    # The socket and the server
    "not_text": _("Send JSON as text, not bytes."),
    "message_too_large": _("A message can have at most {count} bytes."),
    "not_a_command": _("That is not a command: {fault}"),
    "nested_too_deeply": _("That message is nested too deeply."),
    "too_many_commands": _("At most {count} commands a second."),
    "still_saving": _("The table is still saving your earlier moves."),
    "only_watches": _(
        "This screen only watches. To play, allow cookies and open the table's link."
    ),
    "too_many_joins": _("Too many people have joined from here. Try again in a minute."),
    "table_deleted": _("This table no longer exists."),
    "went_wrong": _("Something went wrong, so nothing was changed."),
    "cannot_save": _(
        "The table cannot save just now, so nothing was changed. Try again in a moment."
    ),
}

# Whatever is too long, empty or a bad amount. The settings name themselves.
SUBJECTS = {
    "name": _("A name"),
    "table_name": _("The table's name"),
    "club_name": _("The club's name"),
    "message": _("A message"),
    "gift": _("A gift"),
    "this": _("This"),
}
