"""Rooms on a grid, and the doors between neighbours."""

from dataclasses import replace

from tableside.games.common import ids
from tableside.games.goodnight_maus.state import CELLS, COLUMNS, Room, Rooms
from tableside.limits import Refusal


def beside(cell: int) -> list[int]:
    across = [each for each in (cell - 1, cell + 1) if each // COLUMNS == cell // COLUMNS]
    return [each for each in (*across, cell - COLUMNS, cell + COLUMNS) if 0 <= each < CELLS]


def neighbours(rooms: Rooms, cell: int) -> list[Room]:
    return [room for room in rooms if room.cell in beside(cell)]


def joined(one: Room, other: Room) -> bool:
    first, second = sorted((one, other), key=lambda room: room.cell)
    return second.cell in beside(first.cell) and (
        first.east if second.cell == first.cell + 1 else first.south
    )


def toward_the_unknown(rooms: Rooms, here: Room) -> Room | None:
    """The next room on the shortest way to one that is unvisited or holds treasure."""
    seen, ways = {here.id}, [(room, room) for room in rooms if joined(here, room)]
    for first, room in ways:
        if room.id not in seen:
            if room.treasure or not room.visited:
                return first
            seen.add(room.id)
            ways += ((first, other) for other in rooms if joined(room, other))
    return None


def with_door(rooms: Rooms, one: Room, other: Room, door: bool) -> Rooms:
    first, second = sorted((ids.get(rooms, one.id), ids.get(rooms, other.id)), key=lambda room: room.cell)
    if second.cell not in beside(first.cell):
        raise Refusal("A door joins two rooms that are side by side on the map.")
    across = second.cell == first.cell + 1
    return ids.updated(rooms, replace(first, east=door) if across else replace(first, south=door))


def with_room(rooms: Rooms, room: Room, door_to: Room | None = None) -> Rooms:
    if any(each.cell == room.cell for each in rooms) or not 0 <= room.cell < CELLS:
        raise Refusal("There is no free space there on the map.")
    rooms = ids.added(rooms, replace(room, east=False, south=False))
    return with_door(rooms, room, door_to, True) if door_to else rooms


def without_room(rooms: Rooms, room: Room) -> Rooms:
    for each in neighbours(rooms, room.cell):
        rooms = with_door(rooms, room, each, False)
    return ids.without(rooms, room.id)
