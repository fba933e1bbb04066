"""What players are called."""

from collections import Counter
from collections.abc import Sequence

from tableside.games.common.ids import Id
from tableside.games.round_up.bots import Bot
from tableside.games.round_up.players import Player
from tableside.games.round_up.results import Finisher

BOTS = {Bot.RANDOM: "Random", Bot.EASY: "Easy", Bot.SOUND: "Sound", Bot.SEARCH: "Sharp", Bot.ROPER: "Roper"}


def kind_name(bot: Bot | None) -> str:
    return f"{BOTS[bot]} bot" if bot else "Person"


def marked(player: Player | Finisher) -> str:
    return f"{player.name} (bot)" if player.bot else player.name


def told_apart(players: Sequence[Finisher]) -> dict[Id, str]:
    """A bot is marked as one, and namesakes are numbered in the order that they first played."""
    names = {each.id: f"{each.name} ({kind_name(each.bot)})" if each.bot else each.name for each in players}
    all_of, so_far = Counter(names.values()), Counter[str]()
    for id, name in names.items():
        so_far[name] += 1
        if all_of[name] > 1:
            names[id] = f"{name} ({so_far[name]})"
    return names
