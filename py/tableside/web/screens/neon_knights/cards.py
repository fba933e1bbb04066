"""Knight cards to print, for players with no phone."""

from tableside.english import counted
from tableside.games.neon_knights.knight import STATISTICS, Knight
from tableside.web.screens.neon_knights.parts import HOME, Knights
from tableside.web.screens.neon_knights.pieces import PICTURES, portrait
from tableside.web.shell.page import Page
from tableside.web.widgets.controls import button
from tableside.web.widgets.drawings import icon
from tableside.web.widgets.layout import empty, named, note, pips
from tableside.web.widgets.markup import Html, b, div, h2, p, section, small, span

_KEY = (
    "A 1 is −1. A 4 or 5 is +1. A 6 is +2. Call out the sum. Below 0, lose that much Energy. "
    "Pay 1 for an extra die, but never your last."
)


def _card(knight: Knight) -> Html:
    statistics = (
        p(
            icon(PICTURES[each]),
            span(each.title()),
            b(counted(knight.dice(each), "die", "dice")),
            cls=each.kind,
        )
        for each in STATISTICS
    )
    return section(
        div(portrait(knight), div(h2(named(knight.name)), small(knight.concept, dir="auto"))),
        statistics,
        div(b("Energy"), pips(0, knight.health, "Energy lost")),
        small(_KEY),
        cls="knight-card",
    )


def page(game: Knights, parts: list[str]) -> Page:
    party = game.view.present
    body = (
        note("A card for each knight who is here. Cross off Energy in pencil."),
        div(map(_card, party), cls="knight-cards"),
    )
    dock = button("Print", game.app.browser.print, "primary", disabled=not party)
    return Page(
        "Knight cards",
        body if party else empty("helm", "Nobody is here yet."),
        dock,
        back=f"{HOME}/party",
        look="wide printed-deck",
    )
