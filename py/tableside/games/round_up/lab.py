"""Plays many games between bots, and counts what happened.

Each game has its own seed and every count is a whole number, so the figures do not depend on how the
games are shared out.
"""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from math import sqrt
from random import Random
from typing import NamedTuple

from tableside.games.round_up.bots import Bot, choose
from tableside.games.round_up.game import OVER, REVEAL, TARGET, Game, Setup
from tableside.jobs import Job

MAX_ROUNDS = 200
MAX_GAMES = 10_000_000
_WHOLE = 60  # Divides by every count of players.

Counts = Counter[tuple[str | int, ...]]


def _leads(game: Game) -> list[int]:
    """Each seat's lead over the mean of the others, in 60ths of a cow. A scored cow counts double."""
    herds = [ranch + 2 * retreat for ranch, retreat in zip(game.ranches, game.retreats, strict=True)]
    total = sum(herds)
    return [_WHOLE * herd - _WHOLE * (total - herd) // (game.players - 1) for herd in herds]


def _count_round(counts: Counts, game: Game, picks: Sequence[int | None], before: Sequence[int]) -> None:
    after = _leads(game)
    for place, seat in enumerate(game.revealed):
        card, sideways = divmod(picks[seat] or 0, 2)
        counts["roped" if sideways else "played", card] += 1
        if not sideways and 2 * place + 1 != game.playing:
            when, gain = "early" if 2 * place < game.playing else "late", after[seat] - before[seat]
            for power in range(3):
                counts[when, card, power] += gain**power


def play_games(setup: Setup, bots: Sequence[Bot], seed: int, numbers: range) -> Job[Counts]:
    counts: Counts = Counter()
    for done, number in enumerate(numbers):
        rng = Random(f"{seed}:{number}")
        game = Game(setup, rng.choice)
        before = _leads(game)
        while game.phase is not OVER and game.round <= MAX_ROUNDS:
            revealing, picks = game.phase in (REVEAL, TARGET), game.picks
            game.apply((yield from choose(bots[game.seat], game, rng)), rng.choice)
            if revealing and game.phase not in (REVEAL, TARGET):
                _count_round(counts, game, picks, before)
                before = _leads(game)
                yield done / len(numbers)
        counts["rounds", min(game.round, MAX_ROUNDS)] += 1
        counts["winners", len(game.winners)] += 1
        for seat in game.winners:
            counts["won", seat] += _WHOLE // len(game.winners)
    return counts


class Figure(NamedTuple):
    value: float
    error: float  # The 95% margin.


def _share(part: float, whole: int) -> Figure:
    padded = (part + 2) / (whole + 4)  # Agresti and Coull's margin, which is not 0 at the ends.
    return Figure(part / whole if whole else 0, 1.96 * sqrt(padded * (1 - padded) / (whole + 4)))


def _mean(count: int, total: int, squares: int, unit: int = 1) -> Figure | None:
    if count < 2:
        return None
    variance = (squares - total * total / count) / (count - 1)
    return Figure(total / count / unit, 1.96 * sqrt(max(0, variance) / count) / unit)


@dataclass(frozen=True)
class CardReport:
    name: str
    plays: int
    action_share: Figure
    early: Figure | None  # The lead gained over a round in which it is among the first half revealed.
    late: Figure | None


@dataclass(frozen=True)
class Report:
    games: int
    unfinished: int
    lengths: dict[int, int]
    mean_rounds: Figure
    median_rounds: int
    p99_rounds: int
    win_share: list[Figure]
    tie_share: Figure
    rope_share: Figure
    cards: list[CardReport]

    def ended(self, share: float) -> bool:
        """Whether that share of the games ended. If not, its figure is only where they were stopped."""
        return self.games - self.unfinished >= share * self.games


def report(setup: Setup, counts: Counts) -> Report:
    lengths = {
        rounds: counts["rounds", rounds] for rounds in range(MAX_ROUNDS + 1) if counts["rounds", rounds]
    }
    games, unfinished = sum(lengths.values()), counts["winners", 0]

    def percentile(share: float) -> int:
        return next(
            rounds for rounds in lengths if sum(n for r, n in lengths.items() if r <= rounds) >= share * games
        )

    cards = []
    for card, kind in enumerate(setup.deck.cards):
        plays = counts["played", card] + counts["roped", card]
        early, late = (
            _mean(counts[when, card, 0], counts[when, card, 1], counts[when, card, 2], _WHOLE)
            for when in ("early", "late")
        )
        cards.append(CardReport(kind.name, plays, _share(counts["played", card], plays), early, late))
    rounds, squares = (sum(r**power * n for r, n in lengths.items()) for power in (1, 2))
    return Report(
        games,
        unfinished,
        lengths,
        _mean(games, rounds, squares) or Figure(rounds, rounds),
        percentile(0.5),
        percentile(0.99),
        [_share(counts["won", seat] / _WHOLE, games - unfinished) for seat in range(setup.players)],
        _share(games - unfinished - counts["winners", 1], games),
        _share(sum(counts["roped", card] for card in range(len(cards))), sum(card.plays for card in cards)),
        cards,
    )
