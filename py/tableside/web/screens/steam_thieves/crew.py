"""The whole crew, what it faces, and what it has won."""

from functools import partial

from tableside.games.steam_thieves import moves as m
from tableside.games.steam_thieves.moves import Figure
from tableside.games.steam_thieves.state import HEAT_TRACK, MOST_WANTED
from tableside.limits import Within
from tableside.web.flows.companions import overview
from tableside.web.screens.steam_thieves import clocks, rolls
from tableside.web.screens.steam_thieves.kit import Game
from tableside.web.screens.steam_thieves.parts import clock_card, opens
from tableside.web.shell.page import Page
from tableside.web.widgets.controls import button, number, stepper
from tableside.web.widgets.layout import note
from tableside.web.widgets.markup import Child, Html, div, h2
from tableside.web.widgets.slots import Slot


def _figure(game: Game, name: str, figure: Figure) -> Html:
    slot: Slot[int] = game.slot.part(lambda crew: getattr(crew, figure))
    return number(name, game.by_move(slot, partial(m.SetFigure, figure)))


def _rulings(game: Game) -> Child:
    return (
        note("These two figures are ours. Change them to match your book."),
        div(
            _figure(game, "Stress boxes", Figure.STRESS_BOXES),
            _figure(game, "Ticks for extreme", Figure.EXTREME_TICKS),
            cls="pairs",
        ),
        button("Done", game.app.close, "primary"),
    )


def page(game: Game) -> Page:
    crew = game.state

    def track(name: str, figure: Figure, value: int, length: int) -> Html:
        return stepper(
            name,
            value,
            lambda new: game.make(m.SetFigure(figure, new)),
            Within(0, length),
            f"{value}/{length}",
        )

    cards = [clock_card(each, partial(clocks.edit, game, each.id)) for each in crew.clocks]
    more = (
        bool(cards) and (h2("Foes and clocks", cls="display"), div(cards, cls="st-cards st-large")),
        h2("The crew", cls="display"),
        div(
            track("Heat", Figure.HEAT, crew.heat, HEAT_TRACK),
            track("Wanted level", Figure.WANTED, crew.wanted, MOST_WANTED),
            _figure(game, "Coin", Figure.COIN),
            _figure(game, "Rep", Figure.REP),
            _figure(game, "Tier", Figure.TIER),
            button("Our rulings", opens(game, "Our rulings", _rulings)),
            cls="st-ledger",
        ),
    )
    if crew.moment:
        return overview(
            game,
            more,
            button(
                "Settle the roll",
                game.turn_to(crew.moment.who or game.character.value.id, "Action"),
                "primary",
            ),
            leads=True,
        )
    return overview(game, more, button(*rolls.next_phase(game), "primary"), leads=True)
