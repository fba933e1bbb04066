"""Rows that share a line, in columns side by side or one after another, put on lines of their own."""

from collections.abc import Sequence
from itertools import pairwise, takewhile

from tableside.games.common.tables.fitting import dice_in
from tableside.games.common.tables.lines import Line
from tableside.games.common.tables.marks import Mark, alone, inside, leading
from tableside.limits import Refusal

_MOST_COLUMNS = 40
_NEAR = 20


def _steady(marks: Sequence[Mark]) -> bool:
    """Most follow on. One that does not is then a fault to report."""
    return sum(after.follows(before) for before, after in pairwise(marks)) * 2 >= len(marks) - 1


def _cells(line: Line) -> list[str]:
    return [""] * line.indent + line.cells


def _marks(grid: Sequence[Sequence[str]], column: int) -> list[Mark]:
    return [mark for cells in grid if column < len(cells) and (mark := leading(cells[column]))]


def names_dice(cell: str) -> bool:
    return any(found.start() == 0 for found, _ in dice_in(cell)) or cell.lower() in ("roll", "#", "die")


def numbers_first(lines: list[Line]) -> list[Line]:
    """A spreadsheet may have its numbers in any column."""
    grid = [_cells(line) for line in lines if "\t" in line.text]
    for column in range(1, min(_MOST_COLUMNS, max(map(len, grid), default=0))):
        cells = [each[column] for each in grid if column < len(each)]
        marks = list(filter(None, map(alone, cells)))
        if len(marks) < max(2, len(grid) - 1) or not _steady(marks):
            continue
        named = names_dice(cells[0]) and not any(map(names_dice, grid[0][:column]))
        if named or (marks[0].low == 1 and not any(_marks(grid, each) for each in range(column))):
            moved = ((line, _cells(line)) for line in lines)
            return [
                line._replace(
                    text="\t".join([each[column], *filter(None, each[:column]), *each[column + 1 :]]),
                    indent=0,
                )
                if column < len(each)
                else line
                for line, each in moved
            ]
    return lines


def ranges_joined(lines: list[Line]) -> list[Line]:
    """Or it may have one column for each end of a range."""
    rows = [line for line in lines if line.mark]
    ends = [[mark for cell in line.cells[:2] if (mark := alone(cell))] for line in rows if line.cells[2:]]
    if len(ends) < max(2, len(rows)) or any(len(each) < 2 or each[1].low < each[0].high for each in ends):
        return lines
    if sum(after[0].follows(before[1]) for before, after in pairwise(ends)) * 2 < len(ends):
        return lines
    return [
        line._replace(text=line.text.replace("\t", " to ", 1)) if line.cells[2:] else line for line in lines
    ]


def result_names(heading: Line) -> list[str]:
    """Those of the columns up to the next one of numbers."""
    first, *rest = (cell.strip(" :") for cell in heading.cells)
    return list(takewhile(lambda cell: cell != first, rest))


def _aligned(lines: Sequence[Line]) -> list[list[str]]:
    """Cells, where spaces line them up."""
    texts = [" " * line.indent + line.text for line in lines]
    if sum("  " in line.text for line in lines) < 2:
        return [[line.text] for line in lines]
    inked = sorted({at for text in texts for at, letter in enumerate(text[:300]) if letter != " "})
    edges = [0, *(after for before, after in pairwise(inked) if after - before > 2), None]
    return [[text[start:end].strip() for start, end in pairwise(edges)] for text in texts]


def by_cells(heading: Line | None, body: list[Line], notes: list[str]) -> list[Line] | None:
    """Stacks columns whose numbers carry on from the column before. Any other is one more result."""
    tabbed = any("\t" in line.text for line in body)
    grid = [_cells(line) for line in body] if tabbed else _aligned(body)
    titles = _cells(heading) if heading and tabbed and "\t" in heading.text else []
    width = max(map(len, grid))
    starts = [body[0].indent if tabbed else 0]
    for column in range(starts[0] + 1, min(width, _MOST_COLUMNS)):
        before, marks = _marks(grid, starts[-1]), _marks(grid, column)
        title = titles[column] if column < len(titles) else ""
        repeated = bool(title) and (title == titles[starts[0]] or names_dice(title))
        # A number needs a result: in its own cell, or in the next.
        first = next((cells[column:] for cells in grid if column < len(cells) and cells[column]), [""])
        last = grid[0][starts[-1] : column]
        if not (before and marks and last) or (title and not repeated):
            continue
        if (alone(first[0]) and not any(first[1:2])) or (alone(last[0]) and not any(last[1:])):
            continue
        if marks[0].low == before[0].low and _steady(marks) and (repeated or len(marks) > 2):
            notes.append(
                f"{body[0]} may start two tables side by side. They are read as one, with one roll. "
                "To roll them apart, paste one at a time."
            )
            return None
        onward = marks[0].follows(before[-1]) or (len(marks) > 1 and marks[0].low > before[-1].high)
        across = all(right.follows(left) for left, right in zip(before, marks, strict=False))
        if repeated or (onward and _steady(marks)) or (across and not _steady(before)):
            starts.append(column)
    if len(starts) < 2:
        return None
    stop = mark.stop if (mark := body[0].mark) else ""
    return [
        Line(line.number, text, single=_is_single(text, stop))
        for start, end in pairwise([*starts, width])
        for line, cells in zip(body, grid, strict=True)
        if (text := ("\t" if tabbed else " ").join(cells[start:end]).strip())
    ]


def _next_in(line: Line, further: Sequence[Mark], last: Mark, notes: list[str]) -> Mark | None:
    """The mark that follows on. "3 A map in 4 pieces 4 A key" has two, and the likelier is taken."""

    def likeness(mark: Mark) -> tuple[bool, bool]:
        return not line.text[mark.end].islower(), line.text[: mark.start].endswith((", ", "; ", ". ", "  "))

    rivals = [each for each in further if each.low == last.high + 1]
    rivals = rivals or [each for each in further if each.follows(last)]
    if rivals[1:]:
        notes.append(f"Line {line.number} has {rivals[0].low} more than once. See where that row starts.")
    return max(rivals, key=likeness, default=None)


def by_numbers(body: list[Line], totals: Sequence[int], notes: list[str]) -> list[Line] | None:
    """Stacks columns with only a space between them, as a PDF gives them."""
    stacked: list[Line] = []
    rest = body
    for _ in range(_MOST_COLUMNS):
        marked = [(line, mark) for line in rest if (mark := line.mark)]
        last, cuts = marked[-1][1], dict[Line, Mark]()
        if totals and last.high >= totals[-1]:
            break
        for line, mark in marked:
            if not (cut := _next_in(line, inside(line.text, mark.end + 1, mark.stop), last, notes)):
                break
            cuts[line] = last = cut
        if len(cuts) < (1 if stacked else 2) or len(cuts) * 2 < len(marked):
            break
        ends = {line: cut.start for line, cut in cuts.items()}
        if (
            not (last.stop or totals)
            and len({line.text[mark.end : ends.get(line)] for line, mark in marked}) == 1
        ):
            # As in "1 Lose 4 hp", "2 Lose 5 hp".
            notes.append(f"{rest[0]} is read as one row, though it may be two side by side.")
            break
        if stray := next((line for line in rest if not line.mark), None):
            raise Refusal(f"{stray} could belong to either column. Paste one column under the other.")
        stacked += [line._replace(text=line.text[: ends.get(line)].strip()) for line in rest]
        rest = [_from(line, cut) for line, cut in cuts.items()]
    return stacked + rest if stacked else None


def _from(line: Line, mark: Mark, end: int | None = None) -> Line:
    text = line.text[mark.start : end]
    return Line(line.number, text.rstrip(",;|/• \t") if end else text, single=_is_single(text, mark.stop))


def _is_single(text: str, stop: str) -> bool:
    mark = leading(text)
    return stop == "-" and mark is not None and mark.stop != stop


def run_in(body: list[Line], notes: list[str]) -> list[Line] | None:
    """Parts "1. rat 2. cat"."""
    if not (last := body[0].mark):
        return None
    stop = last.stop
    leads = {mark.low for line in body if (mark := line.mark) and mark.stop == stop}
    parted: list[Line] = []
    for line in body:
        mark, cuts = line.mark, list[Mark]()
        last = mark if mark and mark.stop == stop else last
        further = [
            each for each in inside(line.text, mark.end + 1 if mark else 0, stop) if each.low not in leads
        ]
        while further:
            cut = _next_in(line, further[:_NEAR], last, notes)
            if not cut and (cuts or len(body) == 1):
                # Once rows are known to run on, a number that skips is a row too, so its gap is reported.
                later = (each for each in further if last.high < each.low <= last.high + _NEAR)
                cut = next((each for each in later if stop or line.text[each.start - 2] in ",;"), None)
            if not cut:
                break
            cuts.append(last := cut)
            further = further[further.index(cut) + 1 :]
            further = further[bool(further) and further[0].start == cut.end :]  # "2 3 bears".
        ends = [*(cut.start for cut in cuts), None]
        if text := line.text[: ends[0]].rstrip(",;|/• \t" if cuts else ""):
            parted.append(line._replace(text=text))
        parted += [_from(line, cut, end) for cut, end in zip(cuts, ends[1:], strict=True)]
    return parted if len(parted) > len(body) else None
