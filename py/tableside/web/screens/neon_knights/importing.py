"""Taking in a party from a file or the clipboard."""

from tableside.english import counted
from tableside.formats.neon_knights import matched, read_party
from tableside.games.neon_knights import moves as m
from tableside.web.flows.sharing import ask_for_sheet
from tableside.web.screens.neon_knights.parts import Knights

_EXAMPLE = "name,might,nimbleness,acuity,mysticism,interpret,negotiate\nFlicker,1,4,2,0,1,2"


def import_party(game: Knights) -> None:
    def read(_name: str, source: bytes | str) -> None:
        knights = matched(read_party(source), game.view.party, game.app.new_id)
        game.make(m.Join(knights))
        game.app.say(f"Imported {counted(len(knights), 'knight')}.", undo=True)

    about = (
        "Copy the rows from a spreadsheet, with their headings: name, might, nimbleness, acuity, "
        "mysticism, interpret and negotiate. A knight already here is updated."
    )
    ask_for_sheet(game.app, "Import a party", about, _EXAMPLE, read)
