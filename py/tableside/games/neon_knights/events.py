"""What can happen in Neon Knights. The whole table may see each of these."""

from dataclasses import dataclass

from tableside.games.common.engine import Tagged
from tableside.games.common.log import Ref
from tableside.games.neon_knights.knight import Faces, Statistic
from tableside.games.neon_knights.run import Result, Stage
from tableside.limits import Name, Tally


@dataclass(frozen=True)
class Joined(Tagged):
    who: Ref


@dataclass(frozen=True)
class Left(Tagged):
    who: Ref


@dataclass(frozen=True)
class Checked(Tagged):
    who: Ref
    statistic: Statistic
    faces: Faces  # None, for a net that was called out.
    net: int
    spent: bool
    lost: Tally  # To the roll: never more than they had.


@dataclass(frozen=True)
class KnockedOut(Tagged):
    who: Ref


@dataclass(frozen=True)
class CameBack(Tagged):
    who: Ref
    energy: int


@dataclass(frozen=True)
class RoundStarted(Tagged):
    title: Name
    round: int


@dataclass(frozen=True)
class SceneStarted(Tagged):
    title: Name


@dataclass(frozen=True)
class Withdrawn(Tagged):
    """What a knight had declared is no longer possible."""

    who: Ref
    net: int | None  # With none, it is their extra die.


@dataclass(frozen=True)
class Rolled(Tagged):
    result: Result


@dataclass(frozen=True)
class Judged(Tagged):
    round: int
    stage: Stage


Event = (
    Joined
    | Left
    | Checked
    | KnockedOut
    | CameBack
    | RoundStarted
    | SceneStarted
    | Withdrawn
    | Rolled
    | Judged
)
