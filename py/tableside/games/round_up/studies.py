"""What the lab's screen was last asked, and what it found."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Annotated

from tableside.games.common.ids import Id
from tableside.games.round_up.bots import Bot
from tableside.games.round_up.deck import STARTER
from tableside.games.round_up.game import MAX_PLAYERS, MIN_PLAYERS, Setup
from tableside.games.round_up.lab import MAX_ROUNDS, Report, play_games, report
from tableside.jobs import Job
from tableside.limits import Refusal, Within


@dataclass(frozen=True)
class Study:
    deck: Id = STARTER.id
    other: Id | None = None
    players: Annotated[int, Within(MIN_PLAYERS, MAX_PLAYERS)] = 4
    games: Annotated[int, Within(1, 10_000)] = 500
    bot: Bot = Bot.SOUND
    seed: Annotated[int, Within(1, 999)] = 1


@dataclass(frozen=True)
class Finding:
    setup: Setup  # With the deck as it was.
    counts: tuple[tuple[tuple[str | int, ...], int], ...]

    def __post_init__(self) -> None:
        if not any(dict(self.counts).get(("rounds", rounds)) for rounds in range(MAX_ROUNDS + 1)):
            raise Refusal("A finding has no games.")

    @property
    def report(self) -> Report:
        return report(self.setup, Counter(dict(self.counts)))


@dataclass(frozen=True)
class Lab:
    study: Study = Study()
    findings: Annotated[tuple[Finding, ...], Within(0, 2)] = ()


def carry_out(study: Study, setups: Sequence[Setup]) -> Job[tuple[Finding, ...]]:
    findings: list[Finding] = []
    for setup in setups:
        games = play_games(setup, [study.bot] * study.players, study.seed, range(study.games))
        try:
            while True:
                yield (len(findings) + (next(games) or 0)) / len(setups)
        except StopIteration as stop:
            findings.append(Finding(setup, tuple(stop.value.items())))
    return tuple(findings)
