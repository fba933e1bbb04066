"""What can happen in WAKE."""

from dataclasses import dataclass
from enum import StrEnum

from tableside.games.common.engine import Tagged
from tableside.games.common.log import Fallen, Ref, Told
from tableside.limits import Name, Tally


class Result(StrEnum):
    FAIL = "fail"
    COMPLICATION = "complication"
    SUCCESS = "success"


class Haul(StrEnum):
    TROUBLE_HERE = "trouble here"
    TROUBLE_AHEAD = "trouble ahead"
    FIND = "a find"


class Trouble(StrEnum):
    """Our lists of prompts."""

    SNAG = "snag"
    HERE = "here"
    AHEAD = "ahead"


@dataclass(frozen=True)
class Joined(Tagged):
    who: Ref
    job: Name = ""
    picture: Name = ""


@dataclass(frozen=True)
class Checked(Tagged):
    who: Ref
    using: Name | None  # None for a stunt.
    roll: Fallen
    result: Result


@dataclass(frozen=True)
class SteppedDown(Tagged):
    who: Ref
    what: Name
    sides: int


@dataclass(frozen=True)
class WoreOut(Tagged):
    who: Ref
    item: Ref


@dataclass(frozen=True)
class UsedStunt(Tagged):
    who: Ref


@dataclass(frozen=True)
class CaughtBreath(Tagged):
    who: Ref


@dataclass(frozen=True)
class Looted(Tagged):
    who: Ref
    roll: Fallen
    haul: Haul
    found: int | None  # An item's die.
    or_med_kit: bool
    next_die: int
    find: Name = ""


@dataclass(frozen=True)
class PatchedUp(Tagged):
    who: Ref
    stress: int


@dataclass(frozen=True)
class Prompted(Tagged):
    """An idea for a complication, which the GM is free to replace."""

    trouble: Trouble
    row: Tally


@dataclass(frozen=True)
class Settled(Tagged):
    """What became of a find."""

    who: Ref
    find: Name
    taken: bool
    med_kit: bool = False


@dataclass(frozen=True)
class LayLow(Tagged):
    who: Ref
    cleared: int
    stress: int


@dataclass(frozen=True)
class TestedLuck(Tagged):
    roll: Fallen
    result: Result


@dataclass(frozen=True)
class AtStake(Tagged):
    """They failed while vulnerable."""

    who: Ref


@dataclass(frozen=True)
class TakenOut(Tagged):
    who: Ref
    out: bool


Checking = Checked | SteppedDown | WoreOut | UsedStunt | AtStake | Prompted | TestedLuck
Event = Checking | Joined | CaughtBreath | Looted | Settled | PatchedUp | LayLow | TakenOut | Told
