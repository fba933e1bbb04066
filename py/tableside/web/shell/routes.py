"""Every screen. A game's modules, in `screens` and `formats`, are named after its path, and loaded when
first needed.
"""

import importlib
from functools import lru_cache
from types import ModuleType
from typing import Any, NamedTuple

from tableside.formats.saves import SaveFormat
from tableside.games.common.ids import Id, Thing, find


class Game(NamedTuple):
    path: str
    title: str
    blurb: str
    emblem: str  # A drawing's id.
    first: bool = False  # Leads the home screen.
    also: tuple[str, ...] = ()  # Screens with play of their own, which its first screen knows nothing of.


GAMES = (
    Game("roll", "Dice", "Any roll, with its exact odds", "d20-emblem", first=True),
    Game("neon-knights", "Neon Knights", "Challenges for a big group", "helm", first=True),
    Game("round-up", "Round Up", "A card game for 2 to 6", "cow", first=True, also=("scoreboard",)),
    Game("trinakum", "Trinakum", "Combat and grid", "swords"),
    Game("steam-thieves", "Steam Thieves", "Heists and clocks", "cog"),
    Game("sand-and-stars", "Sand & Stars", "Saves and scars", "dune"),
    Game("goodnight-maus", "Goodnight Maus", "Mice and rooms", "mouse"),
    Game("wake", "WAKE", "Dwindling dice", "eye"),
)

_OTHERS = {
    "": "home",
    "r": "shared_roll",
    "saves": "saves",
    "open": "open_link",
    "install": "install",
    "check": "check",
}
# A first visit has these before the rest: see site/bytecode.py.
FIRST = ("", "r", "roll", "open", "check")


def split(route: str) -> tuple[str, list[str]]:
    path, *parts = route.removeprefix("#").removeprefix("/").rstrip("/").split("/")
    return path, parts


def game_at(path: str) -> Game | None:
    return next((game for game in GAMES if game.path == path), None)


def is_link(route: str) -> bool:
    """Such a route is too large to keep, with an undo step or a screen."""
    return len(route) >= 200


def exists(route: str) -> bool:
    path = split(route)[0]
    return path in _OTHERS or game_at(path) is not None


def screen(path: str) -> ModuleType | None:
    """Its `page(app, parts)` draws the route, or returns None if there is no such one."""
    module = path.replace("-", "_") if game_at(path) else _OTHERS.get(path)
    return importlib.import_module(f"tableside.web.screens.{module}") if module else None


def saves_of(path: str) -> tuple[SaveFormat[Any], ...]:
    return (
        importlib.import_module(f"tableside.formats.{path.replace('-', '_')}").SAVES if game_at(path) else ()
    )


@lru_cache(maxsize=64)
def save_named(name: str) -> SaveFormat[Any] | None:
    return next((each for game in GAMES for each in saves_of(game.path) if each.name == name), None)


def named_by(things: tuple[Thing, ...], parts: list[str], at: int) -> Thing | None:
    """What a part of a route names: by its id or, in an older bookmark, by its place."""
    part = parts[at] if at < len(parts) else ""
    if part.isascii() and part.isdigit():
        return things[int(part)] if len(part) < 5 and int(part) < len(things) else None
    return find(things, Id(part))
