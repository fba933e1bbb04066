"""Which games are in progress, so that the home screen can lead with them and load none."""

from dataclasses import dataclass

from tableside.formats.saves import SaveFormat
from tableside.limits import Refusal
from tableside.storage.texts import Storage

_KEY = "tableside-under-way"  # Not a save: it is made again by opening a game.


@dataclass(frozen=True)
class Place:
    game: str
    route: str
    words: str


@dataclass(frozen=True)
class _Places:
    places: tuple[Place, ...] = ()  # The latest first.


_FORMAT = SaveFormat("under-way", _Places, "")


def forget(storage: Storage) -> None:
    """For when saves have changed with no game on the screen. The home screen then looks at each again."""
    storage.remove(_KEY)


def started_afresh(storage: Storage) -> bool:
    """True if nothing was known, and there is room to note it."""
    return storage.get(_KEY) is None and storage.put(_KEY, _FORMAT.write(_Places()))


def places(storage: Storage) -> tuple[Place, ...]:
    try:
        return _FORMAT.read(storage.get(_KEY) or "").places
    except Refusal:
        return ()


def note(storage: Storage, place: Place) -> bool:
    """True if it is news. A place with no words is one where the game has ended, or not begun."""
    before = places(storage)
    if place.words:
        after = (place, *(each for each in before if each.game != place.game))
    else:
        after = tuple(each for each in before if each.route != place.route)
    return after != before and storage.put(_KEY, _FORMAT.write(_Places(after)))
