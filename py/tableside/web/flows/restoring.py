"""Taking in a backup, from a file or the clipboard."""

from collections import Counter

from tableside.english import counted
from tableside.storage import backup
from tableside.storage.backup import Arrival, Fate
from tableside.storage.spares import Cause
from tableside.web.shell import routes
from tableside.web.shell.app import App
from tableside.web.widgets.controls import button
from tableside.web.widgets.layout import note
from tableside.web.widgets.markup import b, li, p, ul

_FATES = {
    Fate.ADD: "will be added.",
    Fate.MERGE: "will join what is here.",
    Fate.SAME: "is already here.",
    Fate.PASS: "will be left out, as this phone has its own.",
    Fate.SPARE: "will be kept as a spare, as this phone has its own.",
    Fate.UNREADABLE: "cannot be opened by this version, and will be kept as a spare.",
    Fate.COPY: "will be kept as a spare, as it was.",
}
_BESIDES = {
    Cause.BACKUP: " Its work in progress will be a spare, as this phone has its own.",
    Cause.OVERFLOW: " Only the newest 500 stay in use, so the whole list is kept as a spare too.",
}
_LISTED = 60


def _line(arrival: Arrival) -> tuple[str, str]:
    besides = "".join(_BESIDES[each.cause] for each in arrival.spares if arrival.value is not None)
    return arrival.format.title if arrival.format else arrival.name[:60], _FATES[arrival.fate] + besides


def offer_to_restore(app: App, file_name: str, raw: bytes) -> None:
    arrivals = backup.preview(app.store, raw, routes.save_named, file_name)
    new = any(each.value is not None or each.spares for each in arrivals)
    lines = Counter(map(_line, arrivals))

    def restore() -> None:
        app.close()
        backup.restore(app.store, arrivals)
        spares = sum(len(each.spares) for each in arrivals)
        if app.store.unsaved:
            app.say("There was no room to store all of the backup. Keep the file.", trouble=True)
        else:
            app.say(
                f"Restored, with {counted(spares, 'spare')} under Saves." if spares else "Restored.",
                undo=True,
            )

    listed = (
        li(b(title), f" ({times:,} of them)" * (times > 1), f" {fate}")
        for (title, fate), times in list(lines.items())[:_LISTED]
    )
    body = (
        ul(listed) if lines else p("It holds no saves."),
        len(lines) > _LISTED and p(f"And {len(lines) - _LISTED:,} more, which will be kept as spares."),
        note("Nothing on this phone is deleted." if new else "There is nothing to restore."),
        button("Restore", restore, "primary", disabled=not new),
    )
    app.open("Restore this backup?", lambda: body)
