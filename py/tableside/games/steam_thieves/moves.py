"""What can be done in Steam Thieves."""

from dataclasses import dataclass
from enum import StrEnum

from tableside.games.common.engine import Tagged
from tableside.games.common.ids import Id
from tableside.games.steam_thieves.attempt import Attempt
from tableside.games.steam_thieves.events import Plan
from tableside.games.steam_thieves.state import Role
from tableside.games.steam_thieves.thief import Attribute, Load, Thief, Track, Trauma
from tableside.limits import Name


@dataclass(frozen=True)
class Engage(Tagged):
    plan: Plan = Plan.STEALTH
    edge: int = 0  # Major advantages, less major disadvantages.


@dataclass(frozen=True)
class RollAction(Tagged):
    who: Id
    rating: Id
    attempt: Attempt = Attempt()


@dataclass(frozen=True)
class RollFortune(Tagged):
    dice: int = 1


@dataclass(frozen=True)
class Flashback(Tagged):
    who: Id
    stress: int


@dataclass(frozen=True)
class Aim(Tagged):
    clock: Id | None


OnScore = Engage | RollAction | RollFortune | Flashback | Aim


@dataclass(frozen=True)
class Threaten(Tagged):
    """Chooses one of the consequences on offer, or takes it back."""

    consequence: Id


@dataclass(frozen=True)
class Resist(Tagged):
    who: Id
    attribute: Attribute = Attribute.PROWESS
    against: Id | None = None  # None for a danger that no roll brought.
    avoids: bool = False  # Or else it lessens it by a level.
    bonus: int = 0


@dataclass(frozen=True)
class UseArmour(Tagged):
    against: Id


@dataclass(frozen=True)
class Protect(Tagged):
    who: Id


@dataclass(frozen=True)
class Withdraw(Tagged):
    pass


@dataclass(frozen=True)
class Settle(Tagged):
    """Marks the effect and the consequences. After a controlled 1-3, it is pressing on."""


InAftermath = Threaten | Resist | UseArmour | Protect | Withdraw | Settle


@dataclass(frozen=True)
class Payoff(Tagged):
    coin: int = 6
    heat: int = 2


@dataclass(frozen=True)
class Indulge(Tagged):
    who: Id
    friend: bool = False  # A friend's help gives any downtime roll a die.


@dataclass(frozen=True)
class Recover(Tagged):
    who: Id
    healer: int | None = 2  # Their quality. With none, the thief toughs it out.
    friend: bool = False


@dataclass(frozen=True)
class ReduceHeat(Tagged):
    who: Id
    rating: Id
    friend: bool = False


@dataclass(frozen=True)
class WorkOn(Tagged):
    who: Id
    rating: Id
    clock: Id
    friend: bool = False


@dataclass(frozen=True)
class Acquire(Tagged):
    who: Id
    friend: bool = False


@dataclass(frozen=True)
class Train(Tagged):
    who: Id
    track: Track


Pastime = Indulge | Recover | ReduceHeat | WorkOn | Acquire | Train


@dataclass(frozen=True)
class SetStress(Tagged):
    who: Id
    stress: int


@dataclass(frozen=True)
class SetTraumas(Tagged):
    who: Id
    traumas: int


@dataclass(frozen=True)
class NameTrauma(Tagged):
    """Chooses a condition, or takes it back."""

    who: Id
    condition: Trauma


@dataclass(frozen=True)
class TakeHarm(Tagged):
    who: Id
    level: int


@dataclass(frozen=True)
class ClearHarm(Tagged):
    who: Id
    harm: Id


@dataclass(frozen=True)
class SetLoad(Tagged):
    who: Id
    load: Load


@dataclass(frozen=True)
class Carry(Tagged):
    """Says that they brought an item, or takes that back."""

    who: Id
    item: Id


@dataclass(frozen=True)
class SetItem(Tagged):
    """Adds it if it is new, and deletes it if it has no load given."""

    who: Id
    item: Id
    load: int | None


@dataclass(frozen=True)
class SetRating(Tagged):
    """Adds it if it is new, and deletes it if it has no dots given."""

    who: Id
    rating: Id
    dots: int | None


@dataclass(frozen=True)
class SetXp(Tagged):
    who: Id
    track: Track
    xp: int


@dataclass(frozen=True)
class Advance(Tagged):
    who: Id
    rating: Id | None  # None for a special ability.


@dataclass(frozen=True)
class SetSavings(Tagged):
    who: Id
    coin: int
    stash: int


OnGear = SetLoad | Carry | SetItem
OnThief = (
    SetStress | SetTraumas | NameTrauma | TakeHarm | ClearHarm | SetRating | SetXp | Advance | SetSavings
)


@dataclass(frozen=True)
class Make(Tagged):
    """A whole thief, by chance."""

    who: Id


@dataclass(frozen=True)
class Arrive(Tagged):
    """Takes the place of any with the same id."""

    thief: Thief


@dataclass(frozen=True)
class Leave(Tagged):
    who: Id


@dataclass(frozen=True)
class NameAction(Tagged):
    who: Id
    rating: Id
    name: Name


@dataclass(frozen=True)
class AddClock(Tagged):
    clock: Id
    role: Role = Role.OBSTACLE
    size: int = 4
    name: Name = ""  # With none, one of ours.


@dataclass(frozen=True)
class SetClock(Tagged):
    clock: Id
    role: Role
    size: int
    ticks: int


@dataclass(frozen=True)
class DeleteClock(Tagged):
    clock: Id


class Figure(StrEnum):
    """Each is a field of the crew."""

    COIN = "coin"
    REP = "rep"
    TIER = "tier"
    HEAT = "heat"
    WANTED = "wanted"
    STRESS_BOXES = "stress_boxes"
    EXTREME_TICKS = "extreme_ticks"


@dataclass(frozen=True)
class SetFigure(Tagged):
    figure: Figure
    value: int


OnCrew = Make | Arrive | Leave | NameAction | AddClock | SetClock | DeleteClock | SetFigure
Move = OnScore | InAftermath | Payoff | Pastime | OnThief | OnGear | OnCrew
