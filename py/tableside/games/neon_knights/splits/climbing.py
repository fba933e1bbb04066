"""A good split, quickly and without proof."""

from collections.abc import Iterator, Sequence
from itertools import product

from tableside.games.neon_knights.splits.judge import CLOSE, Judge, Skills, corner_of
from tableside.jobs import Job


def climb(party: Sequence[Skills], judge: Judge) -> Job[list[int]]:
    """A good split, found by moving one knight or swapping two until nothing helps."""
    kinds = [max(range(3), key=skills.__getitem__) for skills in party]
    for k, need in enumerate(judge.needs.by_kind):
        # A needed kind with too few dice makes every neighbour score 0 too.
        for place in sorted(range(len(party)), key=lambda place: max(party[place]) - party[place][k]):
            if 2 * judge.rounds * sum(corner_of(party, kinds)[k]) >= need:
                break
            if kinds[place] > k or kinds.count(kinds[place]) > 1:
                kinds[place] = k

    def neighbours() -> Iterator[dict[int, int]]:
        distinct = list({(skills, kinds[place]): place for place, skills in enumerate(party)}.values())
        yield from ({a: k} for a in distinct for k in range(3) if k != kinds[a] and party[a][k] >= 0)
        for a, b in product(distinct, distinct):
            gains = party[b][kinds[a]] - party[a][kinds[a]], party[a][kinds[b]] - party[b][kinds[b]]
            if (
                kinds[a] < kinds[b]
                and max(gains) > 0
                and sum(gains) >= 0
                and min(party[b][kinds[a]], party[a][kinds[b]]) >= 0
            ):
                yield {a: kinds[b], b: kinds[a]}

    best, improved = judge.score(corner_of(party, kinds)), True
    while improved:
        improved = False
        for change in neighbours():
            tried = [change.get(place, kind) for place, kind in enumerate(kinds)]
            score = judge.score(corner_of(party, tried))
            if score > best * (1 + CLOSE):
                kinds, best, improved = tried, score, True
            yield None
    return kinds
