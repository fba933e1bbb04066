import csv
import io
import unicodedata
from dataclasses import replace
from itertools import combinations

import pytest

from tableside.formats.neon_knights import read_party, write_party
from tableside.formats.round_up import read_deck, write_deck
from tableside.formats.sheets import decoded
from tableside.games.common.ids import copied
from tableside.games.neon_knights.knight import Knight
from tableside.games.round_up.deck import STARTER
from tableside.limits import Refusal

HEADINGS = "name,might,nimbleness,acuity,mysticism,interpret,negotiate\n"
PARTY = f"{HEADINGS}Zoë,4,0,1,0,2,3\nSam Lee,0,1,2,3,4,0\n"
DECK = "name,count,effects\nRésumé,10,score 3\nRoll Back,5,take 2 then reverse\n"


def reordered(text):
    return "\n".join(",".join(["note", *reversed(line.split(","))]) for line in text.splitlines())


def as_saved(text):
    yield from (text.encode(encoding) for encoding in ("utf-8-sig", "utf-16", "cp1252"))
    yield from (text.replace(",", separator) for separator in (";", "\t", " , "))
    yield from (text.replace("\n", end) for end in ("\r\n", "\r", "\n\n", ",,\n", "\n,,,\n"))
    yield from (f"{title}\n{text}" for title in ("Friday game,,,", "sep=,", "\n"))
    yield text.partition("\n")[0].upper() + "\n" + text.partition("\n")[2]
    yield text.replace(",0", ",").replace(",4", ",4.0")
    yield text.replace(",4", ",4E+00").replace(",10,", ",1.0E+01,")
    yield f"```csv\n{text}```"
    yield unicodedata.normalize("NFD", text)
    yield reordered(text)


@pytest.mark.parametrize(
    ("clean", "read"),
    [(PARTY, read_party), (DECK, lambda source: read_deck(source, ""))],
    ids=["party", "deck"],
)
def test_a_file_as_spreadsheets_save_it_reads_like_a_clean_one(clean, read):
    for variant in as_saved(clean):
        assert read(variant) == read(clean), variant


WESTERN = ["Zoë", "José", "Søren", "Müller", "Renée", "O’Brien", "“Lucky” Jo", "Ox – Mk II", "Ox—the Bold"]
RARE = [["🐄 مرحبا"], ["Robo™"], ["Wait…"], ["溉戴鼎黎" * 3]]
JAPANESE = [["さくら", "山田太郎"], ["田中", "花子", "ユウキ"]]


@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp1252", "cp932"]
)
def test_names_in_a_short_file_are_read_in_its_encoding(encoding):
    western = [*([name] for name in WESTERN), *map(list, combinations(WESTERN, 2))]
    for names in {"cp1252": western, "cp932": JAPANESE}.get(encoding, [*western, *JAPANESE, *RARE]):
        raw = (HEADINGS + "".join(f"{name},4,0,1,0,2,3\n" for name in names)).encode(encoding)
        assert [knight.name for knight in read_party(raw)] == names


@pytest.mark.xfail(strict=True, reason="Valid in both encodings, and misread, as docs/formats.md says.")
@pytest.mark.parametrize(
    ("text", "encoding"),
    [(f"{HEADINGS}太郎,4,0,1,0,2,3\n", "cp932"), ("name,count,effects\nLéa,10,steal 2\n", "cp1252")],
    ids=["Shift-JIS", "Windows-1252"],
)
def test_a_short_file_that_fits_two_encodings(text, encoding):
    assert decoded(text.encode(encoding)) == text


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (PARTY.replace("Lee,0", "Lee,5"), r"Row 3 \(“Sam Lee”\): might is “5”"),
        (PARTY.replace("Lee,0", "Lee,1.5"), "Row 3.*whole number"),
        (PARTY.replace("acuity", "wits"), "Row 1.*no column for acuity"),
        (PARTY.replace("Sam Lee", ""), "Row 3.*name is missing"),
        (HEADINGS + "".join(f"K{n},1,1,1,1,1,1\n" for n in range(25)), "at most 24"),
        (HEADINGS, "no rows"),
        ("x" * 1_000_001, "too large"),
        (b"PK\x03\x04", "Save it as CSV"),
        (b"\xd0\xcf\x11\xe0", "spreadsheet’s own file"),
        (b"\x89PNG\r\n\x1a\n" + bytes(range(255)), "not text in an encoding that we read"),
    ],
    ids=lambda each: str(each)[-20:],
)
def test_a_bad_party_names_the_row_and_the_cause(text, cause):
    with pytest.raises(Refusal, match=cause):
        read_party(text)


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("take 2", "__import__('os')", "Row 3.*not an effect"),
        ("take 2", "take 999", "Row 3.*1 to 20"),
        ("score", "take", "Nobody could win"),
        (",10,", ",1,", "6 cards, but 2 players need at least 10"),
    ],
)
def test_a_bad_deck_names_the_row_or_the_cause(old, new, cause):
    with pytest.raises(Refusal, match=cause):
        read_deck(DECK.replace(old, new), "").check()


def test_names_stay_text_in_an_export_and_come_back_whole():
    names = "=1+1", "@SUM(A1)", "-2", "'tis", 'a,"b";c', "<b>🐄 مرحبا", "Sam", "Sam"
    party = tuple(Knight(f"k{at}", name, name) for at, name in enumerate(names))
    text = write_party(party)
    assert not [
        cell for row in csv.reader(io.StringIO(text)) for cell in row if cell.startswith(tuple("=+-@"))
    ]
    assert [replace(each, id="") for each in read_party(text)] == [replace(each, id="") for each in party]
    assert copied(read_deck(write_deck(STARTER), STARTER.name), "same") == copied(STARTER, "same")
