"""What a memory snapshot holds. Nothing here may touch the browser, or keep anything random."""

import gc
import importlib

from tableside.web.platform.browser import Browser
from tableside.web.screens.roll import box
from tableside.web.shell.loop import Loop

# PyScript's own imports.
for _name in "asyncio", "base64", "html", "inspect", "json", "pathlib", "pyodide.ffi.wrappers", "warnings":
    importlib.import_module(_name)


def _warm_up() -> None:
    """Drawing the main screens once, from saves, fills the caches of patterns and readers."""
    first = Loop(Browser()).app
    first.browser.source = lambda faces: faces[0]
    first.go("#/roll")
    first.answer(lambda: box.roll_saved(first, "Sword", "attack d20+5 adv vs 15, 4d6 drop lowest fire"))
    second = Loop(Browser(first.browser.storage))
    tabs = (f"#/roll/{name}" for name in ("", "odds", "saved", "tables", "history"))
    for route in "#/", "#/neon-knights", "#/round-up", *tabs:
        second.app.go(route)
        second.refresh()


_warm_up()
gc.collect()
gc.freeze()
