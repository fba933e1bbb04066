"""Finished games, counted by each player's id."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field, replace

from tableside.games.common.ids import Id
from tableside.games.round_up.bots import Bot
from tableside.games.round_up.game import winners
from tableside.games.round_up.players import Colour, Player
from tableside.limits import Name, Refusal, Tally

KEPT_RESULTS = 500
REPLAY_ROOM = 400_000  # Characters. A usual game takes 600 to 750.


@dataclass(frozen=True)
class Finisher:
    id: Id  # The player's.
    name: Name
    bot: Bot | None
    colour: Colour | None  # The oldest results have none.
    retreat: Tally


@dataclass(frozen=True)
class Finish:
    seconds: int
    players: tuple[Finisher, ...]
    # A replay link's token. With or without it, this is the same game.
    replay: str = field(default="", compare=False)

    def __post_init__(self) -> None:
        if not self.players:
            raise Refusal("A result has no players.")


@dataclass(frozen=True)
class Standing:
    player: Finisher  # As they last played.
    wins: int
    games: int


@dataclass(frozen=True)
class Results:
    games: tuple[Finish, ...] = ()

    @property
    def crowded(self) -> bool:
        replays = sum(len(game.replay) for game in self.games)
        return len(self.games) > KEPT_RESULTS - 20 or replays > 0.9 * REPLAY_ROOM

    @property
    def in_order(self) -> list[Finish]:
        """Oldest first, though a backup may have added older ones since."""
        return sorted(self.games, key=lambda game: game.seconds)

    @property
    def players(self) -> list[Finisher]:
        """In the order that they first played, and as they last did."""
        return list({each.id: each for game in self.in_order for each in game.players}.values())

    @property
    def standings(self) -> list[Standing]:
        played = Counter(each.id for game in self.games for each in game.players)
        won = Counter(
            game.players[seat].id
            for game in self.games
            for seat in winners([each.retreat for each in game.players], 0)
        )
        found = (Standing(each, won[each.id], played[each.id]) for each in self.players)
        return sorted(found, key=lambda each: -each.wins)

    def plus(
        self, players: Sequence[Player], retreats: Sequence[int], seconds: int, replay: str
    ) -> "Results":
        """With a game that has just been won. If the replays outgrow their room, the oldest go."""
        finishers = tuple(
            Finisher(each.id, each.name, each.bot, each.colour, retreat)
            for each, retreat in zip(players, retreats, strict=True)
        )
        kept, room = [], REPLAY_ROOM
        for game in reversed([*self.in_order, Finish(seconds, finishers, replay)][-KEPT_RESULTS:]):
            room -= len(game.replay)
            kept.append(game if room >= 0 else replace(game, replay=""))
        return Results(tuple(reversed(kept)))
