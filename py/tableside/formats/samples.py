"""A sample is played in a save of its own, so that it never touches the group's game."""

from collections.abc import Callable
from dataclasses import dataclass, make_dataclass
from enum import StrEnum
from functools import partial
from typing import Any, Generic, TypeVar

from tableside.formats.saves import SaveFormat
from tableside.limits import Tally

S = TypeVar("S")


class Stage(StrEnum):
    READING = "reading"
    PLAYING = "playing"
    DONE = "done"


@dataclass(frozen=True)
class Sample(Generic[S]):
    game: S | None = None  # None while the group plays its own.
    step: Tally = 0  # Past the last is the ending.
    stage: Stage = Stage.READING


def _within(migrate: Callable[[Any], Any], old: Any) -> Any:
    return {**old, "game": old["game"] and migrate(old["game"])}


def sample_save(own: SaveFormat[S], since: int) -> SaveFormat[Sample[S]]:
    """`since` is the version that `own` had when this save was added. It takes each later migration too."""
    # The codec reads annotations, so each game needs a class that names its own state.
    shape = make_dataclass("Sample", [("game", own.shape | None, None)], bases=(Sample,), frozen=True)
    migrations = tuple(partial(_within, each) for each in own.migrations[since - 1 :])

    def verify(sample: Sample[S]) -> None:
        if own.verify and sample.game is not None:
            own.verify(sample.game)

    title = f"The {own.title} sample"
    return SaveFormat(
        f"{own.name}-sample", shape, title, precious=False, migrations=migrations, verify=verify
    )
