"""What the six skills are called, and which a character is good at."""

from functools import partial

from tableside.games.wake import moves as m
from tableside.games.wake.state import RATINGS
from tableside.web.flows import companions
from tableside.web.screens.wake.kit import Game
from tableside.web.shell.page import Page
from tableside.web.widgets.controls import name_field, options
from tableside.web.widgets.layout import note
from tableside.web.widgets.markup import Child, Html, div

_SIZES = {sides: f"d{sides}" for sides in sorted(RATINGS)}


def _ratings(game: Game, skill: int) -> Child:
    who = game.character.value
    rate = partial(m.Rate, who.id, skill)
    return options(
        f"Skill {skill + 1}’s die",
        _SIZES,
        who.ratings[skill],
        lambda sides: game.make(rate(sides)),
        bare=True,
    )


def page(game: Game) -> Page:
    names = game.slot.part(lambda group: group.skills)

    def line(skill: int) -> Html:
        name = name_field(f"Skill {skill + 1}", names.at(skill), bare=True)
        return div(name, bool(game.party) and _ratings(game, skill), cls="wake-skill")

    body = (
        note("One skill each at d10, d8 and d6: changing one trades with another."),
        map(line, range(len(names.value))),
        note("The names are Breathless’s, and the whole party’s. Change them to match your book."),
        bool(game.party) and companions.notes(game),
    )
    return (companions.sheet if game.party else companions.page)(game, body, quiet=True)
