"""A club whose nights are played through `play`, and read through its pages."""

import re

from django.utils import timezone

from table import clubs, models
from table.ritual import commands as c
from table.store.load import load
from tests.record.night import Night


class Fridays(Night):
    def __init__(self, *names, **settings):
        super().__init__(*names, match_coups=12, **settings)
        self.do(names[0], c.NameClub("Fridays"))

    @property
    def club(self):
        return models.Club.objects.get(id=self.state.club.id)

    @property
    def link(self):
        return f"/c/{self.club.code}/"

    def play_coups(self, count):
        for _ in range(count):
            self.play_coup()
        return self

    def go_home(self):
        return self.do(self.names[0], c.Close())

    def meet_again(self):
        self.state = load(clubs.open_next_table(self.club).id)
        return self

    def note_night(self, season=1, **results):
        """As a finished match would leave it: name=(place, points). Strangers are bots."""
        club = self.club
        people = {person.name: person for person in club.people.all()}
        night = club.nights.create(
            season=season, finished_at=timezone.now(), match_coups=12, played=12
        )
        models.Result.objects.bulk_create(
            models.Result(
                night=night,
                person=people.get(name),
                name=name,
                place=place,
                points=points,
                chips=2_000_000 - 100_000 * place,
                net=0,
            )
            for name, (place, points) in results.items()
        )
        return self


def words(response):
    return " ".join(re.sub("<[^>]*>", " ", response.text).split())
