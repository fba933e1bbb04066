"""What the home screen says of a game that is under way."""

from tableside.english import counted, listed
from tableside.games.common.engine import E, M, S
from tableside.web.flows.companions.game import C, Companion
from tableside.web.widgets.layout import shown_name


def words(game: Companion[S, M, E, C]) -> str:
    if game.sampling:
        at, steps = game.sample.value.step, game.kit.scene.steps
        return (
            f"Sample, {at + 1} of {len(steps)}: {game.step.title}" if game.step else "The end of the sample"
        )
    names = [shown_name(each.name) for each in game.party]
    if not names:
        return ""
    who = listed(names if len(names) < 4 else [*names[:2], f"{len(names) - 2} more"])
    foes = sum(not game.kit.is_out(each) for each in game.foes)
    doing = game.kit.progress(game.state) or f"Facing {counted(foes, 'foe')}" * bool(foes)
    return f"{doing}: {who}" if doing else who
