"""The whole party on one screen."""

from functools import partial

from tableside.formats.neon_knights import write_party
from tableside.games.neon_knights import moves as m
from tableside.games.neon_knights import sample
from tableside.games.neon_knights.knight import Knight
from tableside.games.neon_knights.moves import Move
from tableside.games.neon_knights.names import made_up_name
from tableside.web.screens.neon_knights.guide import settings
from tableside.web.screens.neon_knights.importing import import_party
from tableside.web.screens.neon_knights.parts import HOME, Knights, energy, tabbed
from tableside.web.shell.page import Page
from tableside.web.widgets.controls import button, chip, icon_button
from tableside.web.widgets.layout import empty, named, note, row
from tableside.web.widgets.markup import Child, Html, a, b, classes, div, li, ul


def _add_knight(game: Knights) -> None:
    knight = Knight(game.app.new_id(), made_up_name(game.view.party))
    game.make(m.Join((knight,)))
    game.app.go(f"{HOME}/knight/{knight.id}/edit")


def attendance(game: Knights) -> None:
    def here(knight: Knight) -> Html:
        toggle = partial(game.make, m.SetAbsent(knight.id, not knight.absent))
        return chip(
            (named(knight.name), knight.absent and " (absent)"), toggle, not knight.absent, key=knight.id
        )

    game.app.open(
        "Who is here?",
        lambda: (
            note("Tap a name. Those who are absent do not roll or count in the odds."),
            div(map(here, game.view.party), cls="chips"),
            row(
                button("Add a knight", partial(_add_knight, game)), button("Done", game.app.close, "primary")
            ),
        ),
    )


def _more(game: Knights) -> Child:
    app = game.app

    def change(move: Move, said: str) -> None:
        game.make(move)
        app.close()
        app.say(said, undo=True)

    return (
        button("Paste or import a party", partial(import_party, game)),
        button("Export as CSV", lambda: app.browser.download("party.csv", write_party(game.view.party))),
        button(
            "Restore everyone’s Energy", partial(change, m.RestoreAll(), "Everyone has all their Energy.")
        ),
        button("Settings", partial(app.open, "Settings", lambda: settings(app, game.rules))),
        button("Remove everyone", partial(change, m.Disband(), "Everyone has left."), "danger"),
    )


def page(game: Knights, parts: list[str]) -> Page:
    party = game.view.party
    add = button("Add a knight", partial(_add_knight, game))
    if not party:
        dock = (
            row(add, button("Paste a party", partial(import_party, game))),
            button("Use the sample party", partial(game.make, m.Join(sample.PARTY)), "primary"),
        )
        about = "Each player is a knight. Make them here, or paste them from a spreadsheet."
        return tabbed(game, "Party", empty("helm", about), dock)
    knights = (
        li(
            a(
                b(named(each.name)),
                energy(each),
                href=f"{HOME}/knight/{each.id}",
                cls=classes("knight", absent=each.absent),
            )
        )
        for each in party
    )
    actions = row(
        add,
        button("Who is here?", partial(attendance, game)),
        icon_button("dots", "More", partial(game.app.open, "The party", partial(_more, game))),
    )
    build = a("Build a challenge", href=f"{HOME}/build", cls="button primary")
    return tabbed(game, "Party", ul(knights, cls="knights"), (actions, build))
