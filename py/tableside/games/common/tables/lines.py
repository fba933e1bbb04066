"""Pasted text as lines, with a tab between cells, whatever parted them."""

import csv
import io
import re
import unicodedata
from collections import Counter
from collections.abc import Iterator
from itertools import pairwise, zip_longest
from typing import NamedTuple

from tableside.english import quoted
from tableside.games.common.tables.marks import Mark, alone, leading, mark_at
from tableside.limits import Refusal

MOST_ABOVE = 2  # Lines of heading, over weights or numbers that come last.

_WEIGHT = re.compile(r"weight(?:ing)?s?", re.I)
_UNSEEN = re.compile("[\ufeff\u200b\u00ad\x00\x1a]|\\*\\*|\x1b\\[[0-9;]*m")
_SPACES = re.compile("[\x01-\x08\x0e-\x1f\u00a0\u2000-\u200a\u202f\u3000]|<br ?/?>")
# Markdown's italics and links, whose words are kept.
_MARKUP = re.compile(
    r"(?<![^\s|])([*_])([^\W_][^*_|\n]{0,200})(?<! )\1(?![\w*])"
    r"|\[([^\[\]\n]{1,200})\]\(https?:[^()\s]{1,500}\)"
)
_BULLET = re.compile(r"[•·▪◦‣●■\uf0b7][ \t]*|[-*+–—][ \t]+|\*(?=[^*]+$)")
_RULE = re.compile(r"(?=.*(?:--|==|__|-\||-:))[-|:=+_ \t]+|```\w*|\"?sep=.\"?")
_DATE = re.compile(r"\d\d?-[A-Z][a-z]{2}(-\d+)?|[A-Z][a-z]{2}-\d\d|\d+([-/.])\d\d?\2\d+( 00:00:00)?")


class Line(NamedTuple):
    number: int
    text: str
    bullet: bool = False
    heading: bool = False  # Markdown says that it is one.
    indent: int = 0  # In spaces, or in empty cells.
    single: bool = False  # "2 - 3 rats" is row 2.

    @property
    def mark(self) -> Mark | None:
        if self.single:
            return mark_at(self.text, single=True)
        return None if self.heading else leading(self.text)

    @property
    def cells(self) -> list[str]:
        return self.text.split("\t")

    def __str__(self) -> str:
        return f"Line {self.number}, {quoted(self.text)},"


Record = tuple[int, list[str]]


def _records(text: str, separator: str) -> list[Record] | None:
    """None if its quotes are not a spreadsheet's."""
    reader, records, number = csv.reader(io.StringIO(text), delimiter=separator, strict=True), [], 1
    try:
        for cells in reader:
            records.append((number, cells))
            number = reader.line_num + 1
    except csv.Error:
        return None
    return records


def _split(text: str, pattern: str) -> list[Record]:
    return [(number, re.split(pattern, line)) for number, line in enumerate(text.split("\n"), 1)]


def _cell(text: str) -> str:
    """Without what keeps a spreadsheet from taking "1-2" for a date."""
    text = " ".join(text.split())
    if re.fullmatch(r"\d(\.\d+)?E\+0\d", text) and float(text).is_integer():
        return str(int(float(text)))
    bare = text[2:-1] if text.startswith('="') and text.endswith('"') else text.removeprefix("'")
    return bare if bare != text and (text[0] == "=" or alone(bare)) else text


def _is_csv(records: list[Record]) -> bool:
    """Most lines have a cell of numbers. "4,5 marsh" has too, so the numbers must not skip."""
    filled = [cells for _, cells in records if any(map(str.strip, cells))]
    firsts = [
        mark
        for cells in filled
        if len(cells) > 1 and (mark := next(filter(None, map(alone, map(_cell, cells))), None))
    ]
    if not firsts or len(firsts) * 2 < sum(bool(leading(",".join(cells))) for cells in filled):
        return False
    rows = [cells for cells in filled if leading(cells[0])]
    worded = sum(
        any(re.match(r"[^\d ]", cell) for cell in cells[1:]) or bool(re.match(r" \D", "".join(cells[1:2])))
        for cells in rows
    )
    if len(firsts) < 2 or worded * 2 > len(firsts):
        return len(firsts) > 1
    if len(firsts) * 2 < len(filled) or not all(after.follows(before) for before, after in pairwise(firsts)):
        return False
    lists = [mark for cells in filled if (mark := leading(",".join(cells)))]
    spans = sorted(span for mark in lists for span in mark.spans)
    if len(lists) == len(filled) < len(spans) and all(b[0] == a[1] + 1 for a, b in pairwise(spans)):
        raise Refusal(
            f"{Line(records[0][0], ','.join(filled[0]))} may list its numbers, or be two cells. "
            "Put a colon before each result."
        )
    return True


def _mended(records: list[Record], separator: str) -> Iterator[Record]:
    """Puts back a separator that was typed inside a result."""
    usual = max(2, Counter(len(cells) for _, cells in records if any(cells)).most_common(1)[0][0])
    for number, cells in records:
        kept = cells[:1]
        for cell in cells[1:]:
            spaced = cell.startswith(" ") and len(kept) > 1 and not alone(_cell(kept[-1]))
            if cell.strip() and (spaced or len(kept) >= usual or not any(map(alone, map(_cell, cells)))):
                parted = not spaced and len(kept) < usual
                kept[-1] += "\t" + cell if parted else separator + cell
            else:
                kept.append(cell)
        yield number, "\t".join(kept).split("\t")


def weight_column(titles: list[str]) -> int | None:
    named = (at for at, title in enumerate(titles) if _WEIGHT.fullmatch(title.strip()))
    return next(named, None) if titles[1:] else None


def _under_weight(records: list[Record], separator: str) -> list[Record] | None:
    """Weights need not follow on, so it is their heading that shows the cells."""
    filled = [(number, list(cells)) for number, cells in records if any(map(str.strip, cells))]
    for _, cells in filled:
        while not cells[-1].strip():
            cells.pop()
    for at, (_, titles) in enumerate(filled[:MOST_ABOVE]):
        if (column := weight_column(titles)) is None:
            continue
        rows = filled[at + 1 :]
        if column and sum(bool(alone(_cell(cells[0]))) for _, cells in rows) * 2 > len(rows):
            return None  # The rows have numbers of their own.
        for _, cells in rows if len(titles) == 2 else ():
            # A separator typed inside the result. "Rope,1,500" is left to be refused.
            if cells[2:] and column == 0:
                cells[1:] = [separator.join(cells[1:])]
            elif cells[2:] and not alone(cells[-2].strip()):
                cells[:-1] = [separator.join(cells[:-1])]
        if any(re.match(r" *\d", "".join(cells[column:][:1])) for _, cells in rows):
            return filled
    return None


def _csv(text: str) -> list[Record] | None:
    for separator in ";,":
        if separator in text and "\n" in text:
            records = _records(text, separator) or _split(text, separator)
            if weighted := _under_weight(records, separator):
                return weighted
            if _is_csv(records) or any(cells[1:] and _DATE.fullmatch(cells[0]) for _, cells in records):
                return list(_mended(records, separator))
    return None


def _cells(text: str) -> list[Record] | None:
    """None if it is plain text."""
    lines = [line for line in text.split("\n") if line.strip()]
    if sum("|" in line for line in lines) * 2 > len(lines) or sum(line[0] == "|" for line in lines) > 1:
        barred = _split(re.sub(r"(?m)^ *\|", "", text), r"(?<!\\)\||\t")
        if not all(
            leading(cells[0]) and not alone(cells[0].strip()) for _, cells in barred[1:] if any(cells)
        ):
            return [(number, [cell.replace("\\|", "|") for cell in cells]) for number, cells in barred]
    if sum("\t" in line for line in lines) * 2 < len(lines) and (records := _csv(text)):
        return records
    if "\t" in text:
        records = _records(text, "\t")
        needed = records and ('""' in text or '"\t' in text or any("\n" in "".join(c) for _, c in records))
        return records if needed else _split(text, "\t")
    # A spreadsheet of one column quotes just the entries that need it, or else all of them.
    for separator in ",;":
        records = _records(text, separator) or []
        filled = [cells for _, cells in records if cells]
        if len(set(map(len, filled))) == 1 and all(sum(map(bool, cells)) < 2 for cells in filled):
            needed = len(filled[0]) > 1 or any(re.search('[,;"\n]', cells[0]) for cells in filled)
            if needed or all(line[0] == '"' for line in lines):
                return records
    return None


def _line(number: int, text: str, indent: int) -> Line:
    bullet, hashes = _BULLET.match(text), re.match(r"#+ +(?!\t)", text)
    start = bullet or hashes
    return Line(number, text[start.end() :] if start else text, bool(bullet), bool(hashes), indent)


def _dashes_settled(lines: list[Line]) -> list[Line]:
    """Among rows like "1 - An owl", "2 - 3 rats" is a range only if the next row follows on from it."""
    marks = [(at, mark) for at, line in enumerate(lines) if (mark := line.mark)]
    dashed = sum(len(re.findall(r"\d [-–—] \D", lines[at].text)) for at, _ in marks)
    for (at, mark), after in zip_longest(marks, [mark for _, mark in marks[1:]]):
        single = mark_at(lines[at].text, single=True) if dashed else None
        if single and single.stop == "-" != mark.stop:
            ranged = after.follows(mark) if after else dashed * 2 < len(marks)
            lines[at] = lines[at]._replace(single=not (ranged and mark.low < mark.high))
            dashed += lines[at].single
    return lines


def lines_of(text: str) -> list[Line]:
    text = unicodedata.normalize("NFC", _MARKUP.sub(r"\2\3", _UNSEEN.sub("", text)))
    text = "\n".join(_SPACES.sub(" ", line) for line in text.splitlines())
    records = _cells(text)
    lines: list[Line] = []
    for number, cells in records or _split(text, "\t"):
        whole = "\t".join(map(_cell, cells)) if records else cells[0]
        text, indent = whole.strip(), len(whole) - len(whole.lstrip())
        if _RULE.fullmatch(text):
            if lines and "`" not in text and not any(line.mark for line in lines) and len(lines) < 4:
                lines[-1] = lines[-1]._replace(heading=True)
        elif text and (line := _line(number, text, indent)).text:
            lines.append(line)
    return _dashes_settled(lines)


def check_dates(lines: list[Line]) -> None:
    dated = next((line for line in lines if line.cells[1:] and _DATE.fullmatch(line.cells[0])), None)
    if dated:
        raise Refusal(
            f"{dated} starts with a date, which a spreadsheet may have made of a range. "
            "Format that column as text, and type the range again."
        )
