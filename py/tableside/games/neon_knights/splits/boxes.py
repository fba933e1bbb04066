"""Branch and bound over the counts that a party can meet.

Hall's marriage theorem says which those are, and given the counts for Physical and Mental it fixes the best
for Social. That leaves ten numbers. No point in a box of them beats the box's upper corner.
"""

from collections.abc import Iterator, Sequence
from heapq import heappop, heappush
from itertools import product
from operator import sub
from typing import NamedTuple

from tableside.games.neon_knights.splits.judge import LEVELS, Counts, Leader, Skills, chance_of

_MOST_WAITING = 20_000  # Past this many boxes, the search goes depth first to spare memory.


class _Box(NamedTuple):
    order: float  # Minus the corner's score, so that the most promising box is the least.
    low: Counts  # Physical's counts, then Mental's.
    corner: list[Counts]


def _falling(counts: Sequence[int]) -> Counts:
    """No more knights have at least 3 points than have at least 2."""
    a, b, c, d, e = counts
    return a, (b := min(a, b)), (c := min(b, c)), (d := min(c, d)), min(d, e)


class Boxes:
    def __init__(self, party: Sequence[Skills], leader: Leader) -> None:
        self.leader, self.size = leader, len(party)
        levels = range(6)  # Level 5 asks for nobody.
        having = [
            [sum(1 << n for n, skills in enumerate(party) if skills[k] >= level) for level in levels]
            for k in range(3)
        ]
        able = {
            (p, m, s): (having[0][p] | having[1][m] | having[2][s]).bit_count()
            for p, m, s in product(levels, repeat=3)
        }
        self.for_physical = [[able[p, m, 5] for m in levels] for p in LEVELS]
        self.for_mental = [[able[p, m, 5] for p in levels] for m in LEVELS]
        self.for_social = [[able[p, m, s] for p in levels for m in levels] for s in LEVELS]

    def _box(self, low: Counts, high: Sequence[Counts]) -> list[_Box]:
        """Shrunk to what the party can meet, and left out if that cannot beat the leader."""
        physical, mental = (*low[:5], 0), (*low[5:], 0)
        top_p = _falling([min(high[0][t], *map(sub, self.for_physical[t], mental)) for t in LEVELS])
        top_m = _falling([min(high[1][t], *map(sub, self.for_mental[t], physical)) for t in LEVELS])
        if min(map(sub, top_p + top_m, low)) < 0:
            return []
        taken = [p + m for p in physical for m in mental]
        corner = [
            top_p,
            top_m,
            tuple([min(high[2][t], *map(sub, self.for_social[t], taken)) for t in LEVELS]),
        ]
        score = self.leader.judge.score(corner)
        if not self.leader.is_behind(corner, score):
            return []
        if low == top_p + top_m:
            self.leader.take(corner)
            return []
        return [_Box(-score, low, corner)]

    def _halves(self, box: _Box) -> list[_Box]:
        _, low, corner = box
        if not self.leader.is_behind(corner, -box.order):
            return []
        high = corner[0] + corner[1]
        widths = list(map(sub, high, low))
        at = widths.index(max(widths))
        middle, first = (low[at] + high[at]) // 2, at - at % 5
        raised = (*low[:first], *(max(each, middle + 1) for each in low[first : at + 1]), *low[at + 1 :])
        lowered = (*high[:at], middle, *high[at + 1 :])
        return self._box(low, (lowered[:5], lowered[5:], corner[2])) + self._box(raised, corner)

    def _search(self, waiting: list[_Box]) -> Iterator[float]:
        while waiting:
            ceiling = chance_of(-waiting[0].order)
            deeper = [heappop(waiting)]
            while deeper:
                yield ceiling
                for half in sorted(self._halves(deeper.pop()), reverse=True):
                    if len(waiting) < _MOST_WAITING:
                        heappush(waiting, half)
                    else:
                        deeper.append(half)

    def everywhere(self) -> Iterator[float]:
        """Leaves the best split as the leader. Each step yields a chance that no split left to try beats."""
        return self._search(self._box((0,) * 10, [(self.size,) * 5] * 3))

    def under(self, corner: Sequence[Counts]) -> Iterator[float]:
        """The same, among splits with these numbers of knights and no higher counts."""
        self._box(corner[0] + corner[1], corner)  # If the party can meet them, no search is left.
        return self._search(self._box((corner[0][0], 0, 0, 0, 0, corner[1][0], 0, 0, 0, 0), corner))
