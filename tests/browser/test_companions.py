"""A scene of each companion game, offline, with a reload. Real dice make the results known."""

import pytest
from playwright.sync_api import expect


@pytest.fixture
def table(offline):
    offline.tap("Saves and credits", "~^Use real dice", "Home")
    return offline


def latest(phone, *texts):
    for text in texts:
        expect(phone.status).to_contain_text(text)


def test_trinakum(table):
    table.tap("~^Trinakum", "Try an example", "Start the fight")
    table.real_dice(1, 2, 6, 3, 4, 5)
    table.tap("Scout’s die 3: 6", "~^Act")
    latest(table, "Spent a 6")
    table.tap("~^Pass", "~^Act", "~^Act", "~^Act")
    latest(table, "Guard has no dice left, and yields")
    table.reload().sees("Scout’s turn")
    table.tap("~^Yield", "Wolf acts")
    expect(table.control("~^Guard: Act")).to_have_count(0)
    table.tap("~^Scout: Act", "Go on", "Undo: go on", "Go on", "Grid", "~^Scout,")
    latest(table, "Wolf: out of range")
    table.tap("Move to column 4, row 3")
    latest(table, "Wolf: close")
    table.tap("Log and roll links")
    assert "#/r/" in table.shared()


def test_sand_and_stars(table):
    table.tap("~^Sand & Stars", "Roll up a traveller")
    table.real_dice(4, 4, 4, 3, 3, 3, 2, 2, 2, 3)
    table.tap("Desert")
    table.type("Your Scars table", "1-2. Sunburn\n\n3) A limp\n4 - Nightmares")
    table.sees("3 rows, rolled with 1d4")
    table.tap("Play", "Take a hit")
    table.sees("50%reaches Strength", "17%a Scar")
    table.tap("Roll the hit", "3", "3")
    latest(table, "A Scar", "A limp")
    table.reload().tap("Take a hit", "Roll the hit", "5", "8")
    latest(table, "Critical damage", "STR 7")
    table.tap("~^Deprived", "Rest", "~^A short rest")
    table.sees("is deprived")
    table.tap("~^Deprived", "Rest", "~^A short rest")
    latest(table, "back to 3 HP")


def test_goodnight_maus(table):
    table.tap("~^Goodnight Maus", "Roll up a mouse")
    table.real_dice(1, 4, 5, 3, 3, 3, 2, 2, 2, 2, 6)
    table.tap("Advantage")
    table.sees("Save 70%")
    table.tap("~^Strength", "15", "9")
    latest(table, "Saved")
    table.tap("Slots", "Add an item", "Weapon", "Done", "Weapon: used", "~^After a fight", "4")
    latest(table, "Marked a dot on Weapon")
    table.reload().tap("Site", "Your encounter table")
    table.type("Encounters", "An owl\nThree rats")
    table.tap("Add a room", "Done", "~^Room 1", "Next turn", "Next turn", "1", "2")
    latest(table, "An encounter!", "Three rats")
    table.tap("Mice", "Take a hit", "Roll the hit", "4", "20")
    latest(table, "is Injured")
