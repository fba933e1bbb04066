"""Links: `#/ROUTE/VERSION.DATA.CHECK`, where DATA is JSON in base64url and CHECK is its CRC-32.

`assets/js/frame.js` reads a roll link too, to show it before Python loads.
"""

import binascii
import re
import zlib
from dataclasses import dataclass
from typing import Annotated, Any, TypeVar, cast

from tableside.dice import Expression, Roll, parse, replay
from tableside.dice.results import Changes
from tableside.dice.touching import MAX_REROLLS
from tableside.dice.tree import DIALECT, MAX_NUMBER, MAX_TERMS, Judged
from tableside.formats import codec
from tableside.formats.versions import Format, TooNew
from tableside.limits import Line, Refusal, Within

T = TypeVar("T")

MAX_LINK = 200_000
MAX_UNPACKED = 1_000_000

_DAMAGED = "This link is damaged: part of it is missing or changed. Ask for it to be sent again."
_NEWER = "This link was made by a newer Tableside. Go online and update the app to open it."
_TOKEN = re.compile(r"([0-9]{1,4})\.([A-Za-z0-9_-]+)\.([0-9a-f]{8})[.,;:!?)\]>'\"]*")
_TO_URL, _FROM_URL = bytes.maketrans(b"+/", b"-_"), bytes.maketrans(b"-_", b"+/")


def _damaged(fault: Refusal) -> Refusal:
    return Refusal(f"This link is damaged. {fault}")


@dataclass(frozen=True)
class LinkFormat(Format[T]):
    """Its name is its route."""

    deflated: bool = True
    # Deflate's preset dictionary: what most of these links would repeat. Once released, it must never change.
    usual: bytes = b""

    def pack(self, text: str, version: int) -> str:
        raw = text.encode(errors="replace")
        if self.deflated:
            packer = zlib.compressobj(9, wbits=-15, zdict=self.usual)
            raw = packer.compress(raw) + packer.flush()
        data = binascii.b2a_base64(raw, newline=False).translate(_TO_URL).rstrip(b"=")
        return f"{version}.{data.decode()}.{zlib.crc32(data):08x}"

    def unpack(self, token: str) -> tuple[int, object]:
        """The version, and its plain JSON."""
        if len(token) > MAX_LINK:
            raise Refusal(f"This link is too long. The limit is {MAX_LINK:,} characters.")
        version = re.match(r"[0-9]{1,4}(?=\.)", token)
        if version and int(version[0]) > self.version:
            raise TooNew(_NEWER)
        found = _TOKEN.fullmatch(token)
        if not found or int(found[1]) < 1 or zlib.crc32(found[2].encode()) != int(found[3], 16):
            raise Refusal(_DAMAGED)
        try:
            raw = binascii.a2b_base64(found[2].encode().translate(_FROM_URL) + b"==")
            raw = (
                zlib.decompressobj(-15, self.usual).decompress(raw, MAX_UNPACKED + 1)
                if self.deflated
                else raw
            )
            if len(raw) <= MAX_UNPACKED:
                return int(found[1]), codec.parse_json(raw.decode())
        except (ValueError, zlib.error):
            raise Refusal(_DAMAGED) from None
        raise Refusal(f"This link holds too much. The limit is {MAX_UNPACKED:,} bytes once unpacked.")

    def token(self, value: T) -> str:
        return self.pack(codec.write(value, escape=self.deflated), self.version)

    def link(self, value: T) -> str:
        link = f"#/{self.name}/{self.token(value)}"
        if len(link) > MAX_LINK or len(codec.write(value, escape=True)) > MAX_UNPACKED:
            raise Refusal(f"That is too large for a link. The limit is {MAX_LINK:,} characters.")
        return link

    def read(self, token: str) -> T:
        version, plain = self.unpack(token)
        try:
            return self.upgraded(version, plain)
        except codec.Unknown:
            raise TooNew(_NEWER) from None
        except Refusal as fault:
            raise _damaged(fault) from None


_Ints = tuple[int, ...]
_Numbers = Annotated[tuple[tuple[Line, int], ...], Within(0, MAX_TERMS)]
# The results that were doubled, those that were halved, and each reroll's old and new faces.
_Changed = tuple[_Ints, _Ints, Annotated[tuple[tuple[_Ints, _Ints], ...], Within(0, MAX_REROLLS)]]
# The dice, faces, total and label, which frame.js shows; then the dialect, named numbers and changes.
_Shared = tuple[str, _Ints, int | _Ints, str, Annotated[int, Within(1, DIALECT)], _Numbers, _Changed | None]


def _roll_2(old: Any) -> Any:
    """A link says which dialect it is in, with its named numbers and what was done to the roll."""
    return [*old, 1, [], None]


ROLL_LINK = LinkFormat("r", cast(type[_Shared], _Shared), deflated=False, migrations=(_roll_2,))


def _total(result: Roll) -> int | _Ints:
    figures = tuple(each.figure for each in result.results)
    return figures[0] if isinstance(result.total, int) else figures


def roll_token(result: Roll) -> str:
    expression, changes = result.expression, result.changes
    # The label is held apart, for readers that do not parse notation. The usual kind is not held twice.
    dice = (
        expression.text.removesuffix(f" # {expression.label}")
        if expression.text.count("#") == 1
        else expression.text
    )
    changed = None if changes == Changes() else (changes.doubled, changes.halved, changes.rerolls)
    shown = dice, result.faces, _total(result), expression.label
    return ROLL_LINK.token((*shown, expression.dialect, expression.numbers, changed))


def roll_link(result: Roll) -> str:
    return f"#/{ROLL_LINK.name}/{roll_token(result)}"


def _check(changes: Changes, expression: Expression) -> None:
    roots = [part.root for part in expression.rolls for _ in range(part.repeat or 1)]
    plain = {at for at, root in enumerate(roots) if not isinstance(root, Judged)}
    if any(
        list(marked) != sorted(plain.intersection(marked)) for marked in (changes.doubled, changes.halved)
    ):
        raise Refusal("It doubles or halves a result that cannot be.")
    if any(abs(face) > MAX_NUMBER for old, new in changes.rerolls for face in old + new):
        raise Refusal("It rerolls a face that no die has.")


def read_roll(token: str) -> Roll:
    """Refuses a link whose faces do not give its total."""
    dice, faces, total, label, dialect, numbers, changed = ROLL_LINK.read(token)
    changes = Changes(*changed) if changed else Changes()
    try:
        expression = parse(dice, dict(numbers), dialect)
        if label != expression.label:
            expression = parse(f"{dice} # {label}", dict(numbers), dialect)
        _check(changes, expression)
        result = replay(expression, faces, changes)
    except Refusal as fault:
        raise _damaged(fault) from None
    if _total(result) != total:
        raise Refusal("This link is damaged: its dice do not add up to its total.")
    return result
