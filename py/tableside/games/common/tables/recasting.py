"""Rows whose numbers are weights, or come last, given ranges in front as other tables have."""

import re
from itertools import accumulate, pairwise

from tableside.games.common.tables.columns import names_dice
from tableside.games.common.tables.fitting import dice_in
from tableside.games.common.tables.lines import MOST_ABOVE, Line, weight_column
from tableside.limits import Refusal

_PERCENT_FIRST = re.compile(r"(?P<n>[1-9]\d?) ?%(?: chance(?: of)?)?[-–—:,;\s]+(?P<result>\S.*)")
_PERCENT_LAST = re.compile(r"\(?(?<![^\s,;(])(?P<n>[1-9]\d?) ?%\)?$")
_RANGE_LAST = re.compile(r"\(?(?<![^\s.…(])(?P<numbers>\d{1,4}(?: ?[-–—] ?\d{1,4})?)\)?$")
_WORD_FIRST = re.compile(r"^(\S+) +")
_WORD_LAST = re.compile(r"(?<=\S) +(\S+)$")
_LEADERS = " \t.…:,;-–—"

Share = tuple[int, str]


def _percent(line: Line) -> Share | None:
    if found := _PERCENT_FIRST.match(line.text):
        return int(found["n"]), found["result"]
    if not line.mark and (found := _PERCENT_LAST.search(line.text)):
        return int(found["n"]), line.text[: found.start()].rstrip(_LEADERS)
    return None


def _weight(line: Line, column: int, width: int) -> Share:
    cells = line.cells
    if len(cells) > width:
        raise Refusal(f"{line} has more cells than the heading. Put quotes round a cell that has a comma.")
    if not (cells[1:] and re.fullmatch(r"[1-9]\d{0,2}", "".join(cells[column:][:1]))):
        raise Refusal(
            f"{line} needs a result and a Weight, which is a whole number from 1 to 999. "
            "If Weight is not its share of the rolls, number the rows in a first column."
        )
    return int(cells.pop(column)), "\t".join(cells)


def _shared_out(lines: list[Line], shares: list[Share]) -> list[Line]:
    ends = accumulate(share for share, _ in shares)
    return [
        Line(line.number, f"{end - share + 1}-{end}\t{result}")
        for line, (share, result), end in zip(lines, shares, ends, strict=True)
    ]


def _by_percent(top: list[Line], rows: list[Line], notes: list[str]) -> list[Line] | None:
    if not any(map(_percent, top)) and all(percents := list(map(_percent, rows))):
        shares = list(filter(None, percents))
        if sum(share for share, _ in shares) == 100:
            notes.append(f"{rows[0]} is read as a chance, since the percentages add up to 100.")
            return top + _shared_out(rows, shares)
    return None


def _spaces_as_cells(heading: Line, rows: list[Line], notes: list[str]) -> list[Line]:
    """Where only spaces part a first or last column of weights, as in text from a PDF."""
    lines, words = [heading, *rows], heading.text.split()
    column = weight_column(words)
    if (
        column not in (0, len(words) - 1)
        or any(dice_in(heading.text))
        or any(line.cells[1:] for line in lines)
    ):
        return lines
    pattern, cell = (_WORD_LAST, r"\t\1") if column else (_WORD_FIRST, r"\1\t")
    parted = [line._replace(text=pattern.sub(cell, line.text)) for line in lines]
    if sum(row.cells[-1 if column else 0].isdigit() for row in parted[1:]) * 2 <= len(rows):
        return lines
    marks = [mark for row in rows if (mark := row.mark)]
    if marks[1:] and all(after.follows(before) for before, after in pairwise(marks)):
        if len(words) == 2:
            notes.append(
                f"{heading} is read as a title. If its numbers are weights, part the columns by commas."
            )
        return lines
    return parted


def _by_weight(top: list[Line], rows: list[Line], notes: list[str]) -> list[Line] | None:
    if top:
        heading, *rows = _spaces_as_cells(top[-1], rows, notes)
        top = [*top[:-1], heading]
    titles = top[-1].cells if top else []
    if (column := weight_column(titles)) is None or any(map(names_dice, titles)):
        return None
    numbered = sum(bool(line.mark and line.mark.stop) for line in rows) * 2 > len(rows)
    if column and numbered:
        return None
    weights = ["".join(line.cells[column:][:1]) for line in rows]
    if not any(re.fullmatch(r"[\d.,]+", each) for each in weights):
        # "3 lb" is no share of the rolls, but the line above is still no row.
        measured = column and any(each[:1].isdigit() for each in weights)
        return [*top[:-1], top[-1]._replace(heading=True), *rows] if measured else None
    shares = [_weight(line, column, len(titles)) for line in rows]
    notes.append(f"{top[-1]} is read as giving each row’s share of the rolls. If not, rename it.")
    heading = top[-1]._replace(text="\t".join(["Roll", *titles[:column], *titles[column + 1 :]]))
    return [*top[:-1], heading, *_shared_out(rows, shares)]


def _ranges_first(top: list[Line], rows: list[Line], notes: list[str]) -> list[Line] | None:
    moved = []
    for line in rows:
        if "\t" in line.text or not (found := _RANGE_LAST.search(line.text)):
            return None
        moved.append(Line(line.number, f"{found['numbers']}\t{line.text[: found.start()].rstrip(_LEADERS)}"))
    marks = [mark for line in moved if (mark := line.mark)]
    # "Room 1", "Room 2" and "Levels 1-4", "Levels 5-10" are results.
    if len(marks) < len(rows) or all(mark.low == mark.high for mark in marks):
        return None
    if len({line.cells[1] for line in moved}) < 2 or marks[0].low > 3:
        return None
    if sum(after.follows(before) for before, after in pairwise(marks)) * 2 < len(marks):
        return None
    notes.append(f"{rows[0]} is read with its numbers last, and so are the others.")
    return top + moved


def recast(lines: list[Line], notes: list[str]) -> list[Line]:
    for size in range(min(MOST_ABOVE + 1, len(lines))):
        top, rows = lines[:size], lines[size:]
        if any(line.mark for line in top):
            break
        if found := _by_percent(top, rows, notes) or _by_weight(top, rows, notes):
            return found
        if not all(line.mark for line in rows) and (found := _ranges_first(top, rows, notes)):
            return found
    return lines
