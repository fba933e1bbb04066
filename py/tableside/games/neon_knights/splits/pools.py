"""The best split when failures cancel, by dynamic programming."""

from collections.abc import Sequence

from tableside.games.neon_knights.splits.judge import CLOSE, Judge, Skills, corner_of
from tableside.jobs import Job


def by_dice(party: Sequence[Skills], judge: Judge) -> Job[list[int]]:
    """When failures cancel, a kind is one pool, and only its number of dice matters."""
    best: dict[tuple[int, int], tuple[int, tuple[int, ...]]] = {(0, 0): (0, ())}
    for physical, mental, social in party:
        before, best = best, {}
        for step, ((p, m), (s, kinds)) in enumerate(before.items()):
            for kind, key, dice in (
                (0, (p + physical + 1, m), s),
                (1, (p, m + mental + 1), s),
                (2, (p, m), s + social + 1),
            ):
                if dice > best.get(key, (-1,))[0]:
                    best[key] = dice, (*kinds, kind)
            if not step & 255:
                yield None
    most = [-1] * (5 * len(party) + 2)  # The most Social dice seen with at least that many Mental ones.
    ranked = []
    for (p, m), (s, kinds) in sorted(best.items(), reverse=True):
        if s > most[m]:
            most[: m + 1] = [max(s, each) for each in most[: m + 1]]
            ranked.append((judge.rank([judge.of_dice(p), judge.of_dice(m), judge.of_dice(s)]), kinds))
            yield None
    top = max(ranked)[0]
    close = [kinds for score, kinds in ranked if score >= top * (1 - CLOSE)][: None if top else 1]
    return list(max(close, key=lambda kinds: judge.exact(corner_of(party, kinds))))
