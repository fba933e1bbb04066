"""`#/roll`: the dice roller, its odds, saved rolls, tables and history.

A first roll needs only the roller, so each other page is imported when it is opened.
"""

from dataclasses import replace

from tableside.web.screens.roll import notation
from tableside.web.shell.app import App
from tableside.web.shell.page import Page

_TABS = {
    "Roller": "#/roll",
    "Odds": "#/roll/odds",
    "Saved": "#/roll/saved",
    "Tables": "#/roll/tables",
    "History": "#/roll/history",
}


def page(app: App, parts: list[str]) -> Page | None:
    match parts:
        case ["tables" | "t", *_]:
            from tableside.web.screens.roll import tables

            found = tables.page(app, parts)
            return replace(found, tabs=_TABS) if found and found.tab else found
        case ["b", *link]:
            from tableside.web.screens.roll import bag_link

            return bag_link.page(app, "/".join(link))
        case []:
            from tableside.web.screens.roll.roller import page as draw
        case ["odds"]:
            from tableside.web.screens.roll.odds import page as draw
        case ["saved"]:
            from tableside.web.screens.roll.saved import page as draw
        case ["history"]:
            from tableside.web.screens.roll.history import page as draw
        case _:
            return None
    tab = "".join(parts).title() or "Roller"
    return replace(draw(app), tabs=_TABS, tab=tab, undo=True, help=lambda: notation.guide(app))
