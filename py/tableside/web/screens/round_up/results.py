"""Who has won how often."""

import time
from dataclasses import dataclass
from functools import partial

from tableside.formats.round_up import REPLAY_LINK, RESULTS
from tableside.games.round_up.results import Finish, Finisher, Results
from tableside.games.round_up.seating import COLOURS
from tableside.web.screens.round_up.parts import tabbed
from tableside.web.shell.app import App
from tableside.web.shell.page import Page
from tableside.web.widgets.controls import button
from tableside.web.widgets.layout import empty, grid, named
from tableside.web.widgets.markup import Child, Html, a, b, div, h2, li, small, span, ul
from tableside.words.round_up.players import told_apart

_RECENT = 10


@dataclass(frozen=True)
class _Listed:
    games: int = _RECENT


def page(app: App, parts: list[str]) -> Page:
    slot = app.save(RESULTS)
    results = slot.value
    if not results.games:
        return tabbed(app, "Results", empty("cow", "Finished games are counted here, each with its replay."))
    names = told_apart(results.players)

    def clear() -> None:
        slot.set(Results(), "clear the results")
        app.say("The results are cleared.", undo=True)

    def who(player: Finisher) -> Child:
        namesake = not player.bot and names[player.id] != player.name
        colour = COLOURS[player.colour] if namesake and player.colour is not None else None
        return named(names[player.id]), colour and small(f" {colour} last time", cls="note")

    def line(game: Finish) -> Html:
        best_first = sorted(game.players, key=lambda each: -each.retreat)
        scores = (
            span(named(names[each.id]), " ", b(each.retreat), " ", cls=f"colour-{each.colour or 0}")
            for each in best_first
        )
        when = time.localtime(game.seconds % 2**32)  # An edited backup may hold any number.
        day = small(time.strftime("%d %b %Y", when).lstrip("0"))
        watch = game.replay and a("Replay", href=f"#/{REPLAY_LINK.name}/{game.replay}", cls="button")
        return li(div(day, div(scores, cls="finishers"), cls="who"), watch)

    listed = app.draft(_Listed).part(lambda listed: listed.games)
    older = partial(listed.set, listed.value + 5 * _RECENT)

    standings = ([who(each.player), each.wins, each.games] for each in results.standings)
    body = (
        grid("Wins", ["Player", "Wins", "Games"], standings),
        h2("Recent games"),
        ul(map(line, results.in_order[: -listed.value - 1 : -1]), cls="list"),
        len(results.games) > listed.value and button("Older games", older),
        button("Clear the results", clear, "danger"),
    )
    return tabbed(app, "Results", body)
