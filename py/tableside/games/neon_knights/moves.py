"""What can be done in Neon Knights."""

from dataclasses import dataclass

from tableside.games.common.engine import Tagged
from tableside.games.common.ids import Id
from tableside.games.neon_knights.challenge import Origin, Scene
from tableside.games.neon_knights.knight import Knight, Party, Rules, Statistic


@dataclass(frozen=True)
class Join(Tagged):
    """A knight whose id is in the party already is updated."""

    knights: Party


@dataclass(frozen=True)
class Sit(Tagged):
    """On a player's own phone: their knight, under the GM's rules."""

    knight: Knight
    rules: Rules


@dataclass(frozen=True)
class Muster(Tagged):
    """That many random knights join."""

    count: int


@dataclass(frozen=True)
class Replace(Tagged):
    """Another knight takes their place."""

    who: Id
    knight: Knight


@dataclass(frozen=True)
class Leave(Tagged):
    who: Id


@dataclass(frozen=True)
class Disband(Tagged):
    pass


@dataclass(frozen=True)
class RestoreAll(Tagged):
    pass


@dataclass(frozen=True)
class SetRules(Tagged):
    rules: Rules


@dataclass(frozen=True)
class Assign(Tagged):
    who: Id
    statistic: Statistic
    points: int


@dataclass(frozen=True)
class Randomise(Tagged):
    """Keeps a name or a concept that the player wrote."""

    who: Id


@dataclass(frozen=True)
class SetAbsent(Tagged):
    who: Id
    absent: bool


@dataclass(frozen=True)
class SetEnergy(Tagged):
    who: Id
    energy: int


@dataclass(frozen=True)
class ComeBack(Tagged):
    """From a knock-out, when the GM says that a round has started."""

    who: Id


@dataclass(frozen=True)
class Check(Tagged):
    who: Id
    statistic: Statistic
    spend: bool = False


@dataclass(frozen=True)
class AddDie(Tagged):
    """To the check that they have just rolled."""

    who: Id


@dataclass(frozen=True)
class Start(Tagged):
    scene: Scene
    origin: Origin | None = None


@dataclass(frozen=True)
class Attempt(Tagged):
    """The check that a scene turns on."""

    who: Id
    statistic: Statistic
    spend: bool = False
    net: int | None = None  # Called out. With none, it is rolled here.


@dataclass(frozen=True)
class Rule(Tagged):
    """The GM's call, on an attempt with a net of 0."""

    succeeded: bool


@dataclass(frozen=True)
class Pick(Tagged):
    who: Id
    statistic: Statistic


@dataclass(frozen=True)
class PickRest(Tagged):
    """Whoever has yet to pick takes their best, or else what they took last."""

    best: bool = True


@dataclass(frozen=True)
class Spend(Tagged):
    who: Id
    spend: bool


@dataclass(frozen=True)
class CallNet(Tagged):
    who: Id
    net: int | None  # With none, the phone rolls.


@dataclass(frozen=True)
class ThrowDice(Tagged):
    """The round stays open, for those who want to spend Energy now."""

    who: Id | None = None  # With none, everyone who has no net.


@dataclass(frozen=True)
class RollRound(Tagged):
    at: int = 0  # The time in seconds, so that every window tells the results together.


@dataclass(frozen=True)
class Skip(Tagged):
    """To the verdict."""


@dataclass(frozen=True)
class NextRound(Tagged):
    pass


@dataclass(frozen=True)
class EndChallenge(Tagged):
    pass


@dataclass(frozen=True)
class Reveal(Tagged):
    revealed: bool


OnKnight = Assign | Randomise | SetAbsent | SetEnergy | ComeBack
OnParty = Join | Sit | Muster | Replace | Leave | Disband | RestoreAll | SetRules | OnKnight
Planning = Pick | Spend | CallNet
OnRun = Planning | PickRest | ThrowDice | RollRound | Skip | NextRound | EndChallenge | Reveal
Move = OnParty | Check | AddDie | Start | Attempt | Rule | OnRun
