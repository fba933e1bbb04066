"""What can happen in Sand & Stars."""

from dataclasses import dataclass

from tableside.games.common.adventurer import events as common
from tableside.games.common.adventurer.state import Ability, Row, Score
from tableside.games.common.engine import Tagged
from tableside.games.common.log import Fallen, Ref
from tableside.limits import Line, Notes, Tally


@dataclass(frozen=True)
class Scarred(Tagged):
    """One from the group's own table."""

    who: Ref
    row: Notes | None = None  # None if the table could not be read.
    number: int | None = None  # Of the row. None if they must roll for it themselves.
    roll: Fallen | None = None


@dataclass(frozen=True)
class Slept(Tagged):
    who: Ref


@dataclass(frozen=True)
class TookScar(Tagged):
    """One of Cairn's."""

    who: Ref
    row: Row
    roll: Fallen | None  # None if the damage found the row.
    where: Fallen | None


@dataclass(frozen=True)
class Mended(Tagged):
    who: Ref
    row: Row


@dataclass(frozen=True)
class Grew(Tagged):
    """A Scar's roll for a score, which may leave it as it was."""

    who: Ref
    ability: Ability | None  # None for HP.
    roll: Fallen
    was: Score
    score: Score


@dataclass(frozen=True)
class WasCast(Tagged):
    who: Ref
    spell: Ref
    effect: Line
    scroll: bool
    save: common.Tested | None


@dataclass(frozen=True)
class Halted(Tagged):
    """The party took a short rest."""

    deprived: tuple[Ref, ...]


@dataclass(frozen=True)
class Camped(Tagged):
    day: Tally  # The new one.
    fed: tuple[Ref, ...]


@dataclass(frozen=True)
class WentWithout(Tagged):
    who: Ref
    days: Tally
    fatigued: bool


Event = common.Event | Scarred | TookScar | Mended | Grew | WasCast | Slept | Halted | Camped | WentWithout
