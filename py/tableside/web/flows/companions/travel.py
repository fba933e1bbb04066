"""A character by link, by QR code and on paper. Nothing that arrives is saved without a yes."""

from dataclasses import replace
from functools import partial
from typing import Any

from tableside.games.common import ids
from tableside.games.common.engine import E, M, S
from tableside.limits import NAME_LENGTH
from tableside.web.flows.companions.game import C, Companion
from tableside.web.flows.sharing import share, show_qr_code
from tableside.web.shell.page import Page
from tableside.web.widgets.controls import button
from tableside.web.widgets.layout import credited, named, note, row, shown_name
from tableside.web.widgets.markup import Child, Html, a, div, h2, p, section


def buttons(game: Companion[S, M, E, C], who: C) -> Html:
    app, name = game.app, shown_name(who.name)
    words = f"{name}, for {game.game.title}"
    return row(
        button("Send a link", lambda: share(app, words, game.kit.link.link(who))),
        button("QR code", lambda: show_qr_code(app, name, words, game.kit.link.link(who))),
        a("Print", href=game.route("print", who.id), cls="button"),
    )


def _written(game: Companion[S, M, E, C], state: S, who: C) -> Html:
    return section(
        h2(game.portrait(who), named(who.name), cls="display"),
        game.kit.written(state, who),
        p(who.notes, cls="prose", dir="auto"),
        cls="panel written",
    )


def printed(game: Companion[S, M, E, C]) -> Page:
    """The character that the route names, or else the party."""
    sheets = [_written(game, game.state, who) for who in ([game.named] if game.named else game.party)]
    body = (
        div(sheets, cls="members") if sheets else p("There is nobody to print."),
        credited(game.kit.guide.credit),
    )
    dock = button("Print", game.app.browser.print, "primary", disabled=not sheets)
    return Page(game.game.title, body, dock, back=game.route(), look="companion wide")


def _with(who: C, **changes: object) -> C:
    whole: Any = who
    changed: C = replace(whole, **changes)
    return changed


def as_another(game: Companion[S, M, E, C], who: C) -> C:
    """With an id and a name that nobody in the group's own game has."""
    here = game.kit.characters(game.own.value)
    names = [each.name for each in here]
    if who.name in names:
        who = _with(who, name=ids.unused_name(who.name[: NAME_LENGTH - 4], [*names, f"{who.name} 1"]))
    return _with(who, id=game.app.new_id()) if ids.find(here, who.id) else who


def _offers(game: Companion[S, M, E, C], who: C) -> Child:
    app, here = game.app, game.kit.characters(game.own.value)
    known = ids.find(here, who.id)

    def take(new: C, said: str) -> None:
        sample = " The sample is put away." * game.sampling
        game.sample.set(game.kit.sample.shape(), "leave the sample")
        game.make(game.kit.arrive(new))
        app.go(game.route(who=new.id), replace=True)
        app.say(f"{shown_name(new.name)} {said}.{sample}", undo=True)

    def add() -> None:
        take(as_another(game, who), "joins the party")

    if known is None:
        taken = any(each.name == who.name for each in here)
        return taken and note("That name is taken, so they get a number."), button(
            "Add to my party", add, "primary"
        )
    if known == who:
        said, main = (
            "is in your party already, just like this.",
            button("Open their sheet", partial(take, who, "is here already"), "primary"),
        )
    else:
        said, main = (
            "is in your party already, but differs from this.",
            button(("Update ", named(known.name)), partial(take, who, "is up to date"), "primary"),
        )
    return note(named(known.name), f" {said}"), row(button("Add as another", add), main)


def arrival(game: Companion[S, M, E, C], token: str) -> Page:
    who = game.kit.link.read(token)
    body = _written(game, game.own.value, who)
    return Page(
        "Shared character", body, _offers(game, who), back=f"#/{game.game.path}", look="companion arriving"
    )
