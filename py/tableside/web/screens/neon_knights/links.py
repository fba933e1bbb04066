"""A knight or an adventure that arrives by link. Nothing is saved without a yes."""

from dataclasses import dataclass, replace
from functools import partial

from tableside.formats.neon_knights import ADVENTURE_LINK, KNIGHT_LINK
from tableside.formats.neon_knights_table import in_seat
from tableside.games.common import ids
from tableside.games.neon_knights import moves as m
from tableside.games.neon_knights.challenge import Adventure
from tableside.games.neon_knights.knight import MAX_POINTS, STATISTICS, Knight
from tableside.games.neon_knights.names import namesakes, told_apart
from tableside.limits import Name
from tableside.web.screens.neon_knights.adventures import route_of, written_out
from tableside.web.screens.neon_knights.parts import HOME, PHONE, Knights
from tableside.web.screens.neon_knights.pieces import best_kind, company, face
from tableside.web.screens.neon_knights.players import play_here
from tableside.web.shell.page import Page
from tableside.web.widgets.controls import button, name_field
from tableside.web.widgets.layout import empty, grid, named, note, pips, row, shown_name, trouble
from tableside.web.widgets.markup import Child, a, div, h2, small
from tableside.web.widgets.slots import Slot


@dataclass(frozen=True)
class _Renamed:
    name: Name | None = None


def _arrive(game: Knights, move: m.Join | m.Replace, said: str) -> None:
    game.make(move)
    game.app.go(f"{HOME}/party", replace=True)
    game.app.say(said, undo=True)


def _knight_offers(game: Knights, knight: Knight) -> Child:
    app, party = game.app, game.view.party
    known = ids.find(party, knight.id) or in_seat(game.view.present, knight.id)
    alike = namesakes(party, knight.name)
    renamed = app.draft(_Renamed)
    typed = renamed.value.name
    name = told_apart(knight.name, (each.name for each in party)) if typed is None else typed

    def add() -> None:
        new = replace(knight, id=app.new_id() if known else knight.id, name=name)
        _arrive(game, m.Join((new,)), f"{shown_name(name)} joins the party.")

    def update(old: Knight) -> None:
        # A name that was changed to tell two knights apart stays changed.
        new = replace(
            knight, id=old.id, name=old.name if any(each.id != old.id for each in alike) else knight.name
        )
        _arrive(game, m.Join((new,)), f"{shown_name(new.name)} is up to date.")

    def take_place(old: Knight) -> None:
        _arrive(game, m.Replace(old.id, knight), f"{shown_name(old.name)} is replaced.")

    if known:
        return (
            note(
                "This knight is in your party already",
                known not in alike and (", as ", named(known.name)),
                ".",
            ),
            row(
                button("Add as another", add),
                button(("Update ", named(known.name)), partial(update, known), "primary"),
            ),
        )
    if not alike:
        return button("Add to my party", add, "primary")
    replacing = (
        button(
            (
                "Replace ",
                named(each.name),
                len(alike) > 1 and small(f"Number {party.index(each) + 1} in the party"),
            ),
            partial(take_place, each),
            key=each.id,
        )
        for each in alike
    )
    box = Slot(lambda: name, lambda text, *_: renamed.set(_Renamed(text)))
    return (
        name_field("That name is taken. Call this knight", box),
        replacing,
        button("Add to my party", add, "primary"),
    )


def knight_page(game: Knights, parts: list[str]) -> Page:
    knight = KNIGHT_LINK.read("/".join(parts))
    points = ([each.title(), pips(knight.points_in(each), MAX_POINTS, each.title())] for each in STATISTICS)
    mine, rules = Knights(game.app, PHONE), game.view.rules
    over = game.view.party and knight.health > rules.energy
    body = (
        company([div(face(knight), cls=f"knight {best_kind(knight)}")]),
        note(knight.concept),
        bool(over)
        and trouble(
            f"They have {knight.health} points. Adding them raises the table’s {rules.energy} to that."
        ),
        grid("Statistics", ["Statistic", "Points"], points),
        button(
            "Play as this knight, on this phone",
            partial(play_here, mine, knight, replace(mine.view.rules, energy=knight.health or rules.energy)),
        ),
    )
    return Page("Shared knight", body, _knight_offers(game, knight), back=HOME)


@dataclass(frozen=True)
class _Warned:
    shown: bool = False


def _adventure_offers(game: Knights, adventure: Adventure) -> Child:
    app, adventures = game.app, game.adventures
    known = ids.find(adventures.value, adventure.id)

    def keep() -> None:
        title = told_apart(adventure.title, (each.title for each in adventures.value))
        new = replace(ids.copied(adventure, app.new_id()) if known else adventure, title=title)
        adventures.add(new, "add an adventure")
        app.go(route_of(new), replace=True)

    def overwrite() -> None:
        adventures.one(adventure.id).set(adventure, "replace an adventure")
        app.go(route_of(adventure), replace=True)
        app.say("Your version is replaced.", undo=True)

    if known is None:
        return button("Save to my adventures", keep, "primary")
    if known == adventure:
        mine = a("Open mine", href=route_of(known), cls="button primary")
        return note("You have this adventure already."), row(button("Save a copy", keep), mine)
    return (
        note("You have another version of this adventure: ", named(known.title), "."),
        row(button("Replace mine", overwrite), button("Keep both", keep, "primary")),
    )


def adventure_page(game: Knights, parts: list[str]) -> Page:
    adventure, warned = ADVENTURE_LINK.read("/".join(parts)), game.app.draft(_Warned)
    if not warned.value.shown:
        warning = empty(
            "warning", "This adventure holds the GM’s secrets. If you will play in it, stop here."
        )
        show = button("I am the GM: show it", partial(warned.set, _Warned(True)), "primary")
        return Page("Shared adventure", warning, show, back=HOME)
    body = h2(named(adventure.title)), written_out(adventure)
    return Page("Shared adventure", body, _adventure_offers(game, adventure), back=HOME)
