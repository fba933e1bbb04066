"""Taking in a backup, from a file or the clipboard."""

from tableside.storage import backup
from tableside.web.shell import routes
from tableside.web.shell.app import App
from tableside.web.widgets.controls import button
from tableside.web.widgets.layout import note
from tableside.web.widgets.markup import b, li, p, ul


def offer_to_restore(app: App, raw: bytes) -> None:
    arrivals = backup.preview(app.store, raw, routes.save_named)
    new = any(each.fate is not backup.Fate.SAME for each in arrivals)

    def restore() -> None:
        app.close()
        backup.restore(app.store, arrivals)
        if app.store.unsaved:
            app.say("There was no room to store all of the backup. Keep the file.", trouble=True)
        else:
            app.say("Restored.", undo=True)

    app.open(
        "Restore this backup?",
        lambda: (
            ul(
                li(b(each.format.title if each.format else each.name[:60]), f" {each.fate.value}.")
                for each in arrivals
            )
            if arrivals
            else p("It holds no saves."),
            note("Nothing on this phone is deleted." if new else "There is nothing to restore."),
            button("Restore", restore, "primary", disabled=not new),
        ),
    )
