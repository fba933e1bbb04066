"""What the page and the commands say of a best split and of suggested codes."""

from collections.abc import Sequence
from math import ceil

from tableside.games.neon_knights.best_split import BestSplit
from tableside.games.neon_knights.knight import KINDS, Kind
from tableside.games.neon_knights.suggest import NEAR, Fit


def at_most(best: BestSplit) -> str:
    """Rounded up, so that it is still a bound."""
    return f"{ceil(best.at_most * 1000) / 10:g}%"


def unproved(best: BestSplit) -> str:
    return f"This is the best split found so far. It is proved that no split beats {at_most(best)}."


def misfit(fits: Sequence[Fit], wanted: float, mostly: Kind | None) -> str:
    """What the codes lack, if anything."""
    within = f"within {NEAR * 100:g} points of {wanted * 100:g}% for this party"
    if not fits[0].near:
        return f"No code comes {within}. This is the nearest."
    if mostly and not any(fit.needs.by_kind[KINDS.index(mostly)] for fit in fits):
        return f"No code that needs a {mostly.title()} success comes {within}. These need none."
    if mostly and not fits[0].needs.is_mostly(mostly):
        return f"No code that is mostly {mostly.title()} comes {within}. These have another mix."
    return ""
