"""Which scene to start, from adventures that may have been edited since the last one began."""

from itertools import takewhile

from tableside.games.common import ids
from tableside.games.neon_knights.challenge import Adventure, Origin, Scene
from tableside.games.neon_knights.moves import Start


def start_in(adventure: Adventure, scene: Scene) -> Start:
    behind = takewhile(lambda id: id != scene.id, (each.id for each in adventure.scenes))
    return Start(scene, Origin(adventure.id, tuple(behind)))


def adventure_of(last: Start, adventures: tuple[Adventure, ...]) -> Adventure | None:
    if last.origin:
        return ids.find(adventures, last.origin.adventure)
    # A run from a version 1 save knows only its challenge.
    return next((each for each in adventures if ids.find(each.scenes, last.scene.id)), None)


def again(last: Start, adventures: tuple[Adventure, ...]) -> Start:
    """The scene as its adventure has it now, or else as it was run."""
    adventure = adventure_of(last, adventures)
    if adventure and (scene := ids.find(adventure.scenes, last.scene.id)):
        return start_in(adventure, scene)
    return last


def following(last: Start, adventures: tuple[Adventure, ...]) -> Start | None:
    """The one that now comes after it or, if it has been deleted, the first that did not come before it."""
    adventure, origin = adventure_of(last, adventures), again(last, adventures).origin
    if adventure is None or origin is None:
        return None
    passed = {*origin.behind, last.scene.id}
    return next((start_in(adventure, each) for each in adventure.scenes if each.id not in passed), None)
