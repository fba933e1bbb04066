"""`#/saves`: backups, spare saves, settings and credits."""

from functools import partial

from tableside.formats.roll import SETTINGS
from tableside.storage import backup
from tableside.storage.store import Spare
from tableside.web.flows.real_dice import real_dice_switch
from tableside.web.shell import routes
from tableside.web.shell.app import App
from tableside.web.shell.page import Page
from tableside.web.shell.troubles import download_backup
from tableside.web.widgets.controls import button, file_button, switch
from tableside.web.widgets.layout import credited, note, panel, row, trouble
from tableside.web.widgets.markup import Html, b, h2, li, p, ul
from tableside.words import credits


def _preview(app: App, _name: str, raw: bytes) -> None:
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


def _spare(app: App, spare: Spare) -> Html:
    format = routes.save_named(spare.name)

    def use() -> None:
        assert format
        app.store.swap_in(format, spare)
        app.say("Swapped. What was in use, if anything, is now a spare.", undo=True)

    def delete() -> None:
        def confirmed() -> None:
            app.store.delete_spare(spare)
            app.close()

        app.open(
            "Delete this spare for good?",
            lambda: row(button("Export it first", export), button("Delete", confirmed, "danger")),
        )

    export = partial(app.browser.download, f"tableside-{spare.name[:60]}.json", spare.text)
    return panel(
        b(format.title if format else spare.name[:60]),
        row(format is not None and button("Use it", use), button("Export", export), button("Delete", delete)),
        key=spare.key,
    )


def page(app: App, parts: list[str]) -> Page:
    spares = app.store.spares()
    body = (
        p(
            "Everything is saved on this phone as you play, and is sent nowhere. One backup file "
            "holds it all."
        ),
        app.browser.has("forgetful")
        and trouble(
            "Safari clears the saves of a site that you do not open during a week of using it. Tap "
            "Share, then Add to Home Screen, or keep a backup. The installed app starts empty, so "
            "restore a backup into it."
        ),
        bool(spares)
        and (
            h2("Spare saves"),
            note("These were damaged, set aside, or came from a backup."),
            [_spare(app, spare) for spare in spares],
        ),
        h2("Settings"),
        real_dice_switch(app),
        switch("Vibrate on a roll", app.save(SETTINGS).part(lambda settings: settings.vibrate)),
        h2("Credits"),
        map(credited, credits.EVERYTHING),
    )
    dock = row(
        file_button("Restore a backup", partial(_preview, app)),
        button("Back up", partial(download_backup, app), "primary"),
    )
    return Page("Saves and credits", body, dock, undo=True)
