"""A double tap is one tap. For a moment after a tap, an unseen shield lies where it landed.

Whatever is under the finger by then, be it a button, a link, a field or a dialog's backdrop, never hears the
second one. The rest of the screen, and the keyboard, are not held up.
"""

from tableside.web.platform.browser import Box, Browser, Touch

# From when the screen changes, so that a slow phone is covered too. Phones allow 0.35 for a double tap.
GUARD_SECONDS = 0.4
_THUMB = 28  # How far a second tap may stray from the first, in pixels.
_EVERYWHERE = Box(0, 0, 10_000, 10_000)


class Guard:
    def __init__(self, browser: Browser) -> None:
        self._browser = browser
        self._raised = 0

    def after(self, key: str | None, touch: Touch) -> None:
        x, y, control, repeats = touch
        if repeats and self._browser.key_at(x, y) == key:
            return
        left, top, right, bottom = control or Box(x, y, x, y)
        self._raise(
            Box(min(left, x - _THUMB), min(top, y - _THUMB), max(right, x + _THUMB), max(bottom, y + _THUMB))
        )

    def cover(self) -> None:
        """The screen has become another by itself, so a tap on its way was meant for the last one."""
        self._raise(_EVERYWHERE)

    def _raise(self, box: Box) -> None:
        self._browser.shield(box)
        self._raised = raised = self._raised + 1

        def lower() -> None:
            if raised == self._raised:
                self._browser.shield(None)

        self._browser.later(GUARD_SECONDS, lower)
