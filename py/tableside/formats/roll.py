"""What the roller saves."""

from dataclasses import dataclass
from enum import StrEnum
from typing import Annotated

from tableside.dice import Roll
from tableside.dice.tree import MAX_LENGTH
from tableside.formats.bags import BAG_LINK, BAGS
from tableside.formats.links import ROLL_LINK, roll_token
from tableside.formats.migrations.roll import roller_2
from tableside.formats.saves import SaveFormat, union
from tableside.formats.tables import TABLE_LINK, TABLES
from tableside.limits import Within

HISTORY_ROLLS = 500
HUGE_ENTRY = 600  # Characters. That is a few hundred dice.
HUGE_CHARACTERS = 200_000  # For all such entries together.


class Edge(StrEnum):
    NONE = ""
    ADVANTAGE = "adv"
    DISADVANTAGE = "dis"


@dataclass(frozen=True)
class Roller:
    text: Annotated[str, Within(0, 20 * MAX_LENGTH)] = (
        "1d20"  # Roomy, so that the parser is the one to refuse.
    )
    fresh: bool = True  # The next die tapped starts a new roll.
    other: Annotated[str, Within(0, 20 * MAX_LENGTH)] = ""  # To compare odds with.
    target: Annotated[str, Within(0, 20)] = ""
    edge: Edge = Edge.NONE  # Waiting for the next roll, typed or saved.


@dataclass(frozen=True)
class Tray:
    """The roller's own last roll, as it lies."""

    token: str = ""
    held: tuple[tuple[int, int, int], ...] | None = None  # The dice that stay, once a reroll is begun.
    in_order: bool = False


@dataclass(frozen=True)
class History:
    """Each entry is "SECONDS TOKEN", oldest first. As plain text, a long history costs little to load."""

    entries: tuple[str, ...] = ()

    def plus(self, rolls: tuple[Roll, ...], seconds: float) -> "History":
        return History((*self.entries, *(f"{int(seconds)} {roll_token(each)}" for each in rolls))).trimmed()

    @property
    def crowded(self) -> bool:
        huge = sum(len(entry) for entry in self.entries if len(entry) > HUGE_ENTRY)
        return len(self.entries) > HISTORY_ROLLS - 50 or huge > HUGE_CHARACTERS // 2

    def trimmed(self) -> "History":
        """Huge rolls push out only each other, and the newest of them always stays."""
        kept: list[str] = []
        ordinary = huge = 0
        for entry in reversed(self.entries):
            if ordinary == HISTORY_ROLLS:
                break
            if len(entry) <= HUGE_ENTRY:
                ordinary += 1
            else:
                huge += len(entry)
                if huge > max(HUGE_CHARACTERS, len(entry)):
                    continue
            kept.append(entry)
        return History(tuple(reversed(kept)))


@dataclass(frozen=True)
class Cleared:
    """Undo alone would give these back only at the cost of every roll since, and only for so many steps."""

    entries: tuple[str, ...] = ()


@dataclass(frozen=True)
class Settings:
    real_dice: bool = False
    vibrate: bool = True


def in_order(entries: tuple[str, ...]) -> History:
    return History(tuple(sorted(entries, key=lambda entry: entry.partition(" ")[0])))


ROLLER = SaveFormat("roller", Roller, "The dice box", passing=True, precious=False, migrations=(roller_2,))
TRAY = SaveFormat("last-roll", Tray, "The last roll", passing=True, precious=False)
HISTORY = SaveFormat(
    "history",
    History,
    "Roll history",
    merge=lambda a, b: in_order(union(a.entries, b.entries)),
    crowded=lambda history: history.crowded,
    precious=False,
)
CLEARED = SaveFormat(
    "cleared-history",
    Cleared,
    "Cleared rolls",
    merge=lambda a, b: Cleared(union(a.entries, b.entries)),
    precious=False,
)
SETTINGS = SaveFormat("settings", Settings, "Settings", precious=False)

SAVES = ROLLER, TRAY, BAGS, HISTORY, CLEARED, SETTINGS, TABLES
LINKS = ROLL_LINK, BAG_LINK, TABLE_LINK
