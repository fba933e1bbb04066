"""Marks what moves, for assets/js/motion.js to play.

Draw the page as it ends. Give the part that holds the motions `data_scene=NAME`: they play once, when that
name changes. A tap finishes them, and with reduced motion there are none.
"""

from typing import Any, Literal

Motion = Literal[
    "appear", "vanish", "pop", "pulse", "shake", "turn", "whirl", "tumble", "fall", "flip", "come", "run"
]


def moving(motion: Motion, at: float = 0, lasts: float = 0.35, start: str | None = None) -> dict[str, Any]:
    """An element's attributes. Times are in seconds. A flip, come or run has the id of where it starts."""
    return {
        "data_motion": motion,
        "data_at": round(at * 1000),
        "data_lasts": round(lasts * 1000),
        "data_from": start,
    }


def sounding(sound: Literal["flip", "moo", "cheer"], at: float = 0) -> dict[str, Any]:
    """It is heard only if something on the page has had `data_sounding` during a tap."""
    return {"data_sound": sound, "data_at": round(at * 1000)}
