"""Three adventures of our own, each for one evening. Their codes are set for the sample party."""

from dataclasses import replace

from tableside.games.common.ids import Id
from tableside.games.neon_knights.one_shots import haunting, heist, whodunit

HEIST, WHODUNIT, HAUNTING = ONE_SHOTS = heist.ADVENTURE, whodunit.ADVENTURE, haunting.ADVENTURE
SAMPLE = replace(HEIST, id=Id("sample"))  # Apart, so that fitting the heist to a group leaves this as it is.
PICTURES = tuple(scene.picture for adventure in ONE_SHOTS for scene in adventure.scenes)
