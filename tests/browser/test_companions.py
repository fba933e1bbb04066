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
