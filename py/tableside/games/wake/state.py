"""The characters, and the dice that they have left."""

from dataclasses import dataclass
from typing import Annotated

from tableside.games.common.ids import Id
from tableside.games.common.log import Log
from tableside.games.wake.events import Event
from tableside.limits import Name, Notes, Within

RATINGS = (10, 8, 6, 4, 4, 4)
ITEM_DICE = (6, 8, 10, 12)
MAX_ITEMS = 3
VULNERABLE = 4
SIZES = (4, *ITEM_DICE)
PROMPTS = 12  # In each of our lists of complications.
STUNT_DIE = LOOT_DIE = 12

Sides = Annotated[int, Within(4, 12)]
_Six = Annotated[tuple[Sides, ...], Within(6, 6)]


@dataclass(frozen=True)
class Item:
    id: Id
    name: Name
    die: Sides
    picture: Name = ""


@dataclass(frozen=True)
class Threat:
    """Breathless gives a foe no figures, so this is only a reminder of what is out there."""

    id: Id
    name: Name
    picture: Name = ""


@dataclass(frozen=True)
class Character:
    id: Id
    name: Name
    ratings: _Six = RATINGS
    dice: _Six = RATINGS
    items: Annotated[tuple[Item, ...], Within(0, MAX_ITEMS)] = (Item(Id("keepsake"), "Keepsake", 10),)
    med_kit: bool = False
    stress: Annotated[int, Within(0, VULNERABLE)] = 0
    stunt_used: bool = False
    loot: Sides = LOOT_DIE
    found: Sides | None = None  # The die of loot not yet taken,
    find: Name = ""  # and what it is.
    job: Name = ""
    picture: Name = ""
    notes: Notes = ""
    taken_out: bool = False

    @property
    def vulnerable(self) -> bool:
        return self.stress >= VULNERABLE


@dataclass(frozen=True)
class Group:
    characters: Annotated[tuple[Character, ...], Within(0, 12)] = ()
    skills: Annotated[tuple[Name, ...], Within(6, 6)] = ("Bash", "Dash", "Sneak", "Shoot", "Think", "Sway")
    log: Log[Event] = ()
    threats: Annotated[tuple[Threat, ...], Within(0, 12)] = ()
