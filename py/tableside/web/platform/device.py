"""What differs from phone to phone: handing over a file, the camera, and trying each thing out."""

import re
from collections.abc import Awaitable
from contextlib import suppress
from typing import Any

from pyodide.ffi import JsException, create_once_callable
from pyscript import document, window
from pyscript.ffi import to_js

from tableside.web.platform.browser import Handed, Trial


def installed() -> bool:
    """iOS may answer no to the standard question, and has one of its own."""
    asked = window.matchMedia("(display-mode: standalone)").matches
    return bool(asked or getattr(window.navigator, "standalone", False))


def apple() -> bool:
    return bool(window.navigator.vendor.startswith("Apple") or hasattr(window.navigator, "standalone"))


def _file(name: str, text: str) -> Any:
    csv = name.endswith(".csv")
    # Excel reads CSV as UTF-8 only after a byte-order mark.
    content, kind = "\ufeff" * csv + text, "text/csv" if csv else "application/json"
    return window.File.new(to_js([content]), re.sub(r'[\\/:*?"<>|]', "", name).strip(), to_js({"type": kind}))


def _can_share(file: Any) -> bool:
    return hasattr(window.navigator, "canShare") and bool(window.navigator.canShare(to_js({"files": [file]})))


def hand_over(name: str, text: str) -> Awaitable[Handed]:
    """It begins at once, while the tap still counts as the user's."""
    file, sharing, outcome = _file(name, text), None, Handed.IMPOSSIBLE
    if not (apple() and installed()):  # There, a download saves nothing, or traps the user.
        link = document.createElement("a")
        link.href = address = window.URL.createObjectURL(file)
        link.download, outcome = file.name, Handed.DOWNLOADED
        link.click()
        window.setTimeout(create_once_callable(lambda: window.URL.revokeObjectURL(address)), 60_000)
    elif _can_share(file):
        sharing = window.navigator.share(to_js({"files": [file]}))

    async def wait() -> Handed:
        if sharing is None:
            return outcome
        try:
            await sharing
        except JsException as fault:
            return Handed.CANCELLED if fault.name == "AbortError" else Handed.IMPOSSIBLE
        return Handed.SHARED

    return wait()


async def _storage() -> str:
    window.localStorage.setItem("tableside-check", "1")
    window.localStorage.removeItem("tableside-check")
    manager = getattr(window.navigator, "storage", None)
    kept = manager and hasattr(manager, "persisted") and await manager.persisted()
    return "The browser has promised to keep saves." if kept else "The browser may clear saves to make room."


async def _wake_lock(asked: Any) -> str:
    await (await asked).release()
    return "The screen can stay on during a game."


async def _camera(asked: Any) -> str:
    (track,) = (await asked).getVideoTracks()
    size = track.getSettings()
    track.stop()
    return f"It gives {size.width} by {size.height}."


async def _sharing(asked: Any) -> str:
    try:
        await asked
    except JsException as fault:
        if fault.name != "AbortError":
            raise
    return (
        f"The share sheet opens, and {'takes' if _can_share(_file('a.csv', 'a')) else 'does not take'} files."
    )


def _begun(trial: Trial) -> Awaitable[str]:
    navigator = window.navigator
    match trial:
        case Trial.STORAGE:
            return _storage()
        case Trial.WAKE_LOCK:
            return _wake_lock(navigator.wakeLock.request("screen"))
        case Trial.CAMERA:
            return _camera(
                navigator.mediaDevices.getUserMedia(to_js({"video": {"facingMode": "environment"}}))
            )
        case Trial.SHARING:
            return _sharing(navigator.share(to_js({"url": window.location.href.partition("#")[0]})))


def tried(trial: Trial) -> Awaitable[tuple[bool, str]]:
    """It begins at once, while the tap still counts as the user's."""
    begun = None
    with suppress(AttributeError):
        begun = _begun(trial)

    async def wait() -> tuple[bool, str]:
        try:
            with suppress(AttributeError):
                if begun:
                    return True, await begun
        except JsException as fault:
            return False, f"The browser refused: {fault.name}."
        return False, "This browser or address does not offer it."

    return wait()
