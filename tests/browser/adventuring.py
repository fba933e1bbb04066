"""Plays a sample of Sand & Stars or Goodnight Maus, with the phone's dice seeded."""


def seeded(phone):
    phone.python("import random; browser.source = random.Random(1).choice")
    return phone


def main_button_until_done(phone):
    for _ in range(60):
        if phone.control("Next").count():
            return phone.tap("Next")
        phone.page.evaluate("timers.skip(1000)")
        phone.page.locator(".dock .primary").last.click()
        phone.settle()
    raise AssertionError("The main button never finishes the step.")
