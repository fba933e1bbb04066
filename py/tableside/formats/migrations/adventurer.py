from typing import Any

from tableside.formats.migrations.common import identified, told


def adventurers_2(old: Any) -> Any:
    """Characters and items get ids, and the log holds events."""
    characters = [{**each, "items": identified(each["items"])} for each in old["characters"]]
    return {**old, "characters": identified(characters), "log": told(old["log"])}


def character_3(old: Any) -> Any:
    """Pips become coin, which both games have, and a weapon has the die that attacks started with."""
    items = [{**each, "die": 6} if each["sort"] == "weapon" else each for each in old["items"]]
    return {key: value for key, value in old.items() if key != "pips"} | {"coin": old["pips"], "items": items}
