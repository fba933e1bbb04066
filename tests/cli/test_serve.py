import re

import pytest

from tableside.cli.main import main


@pytest.mark.parametrize("host", ["127.0.0.1", "0.0.0.0"])
def test_serve_prints_an_address_that_needs_no_name_and_says_what_a_phone_needs(
    host, tmp_path, monkeypatch, capsys
):
    monkeypatch.setattr("tableside.site.build.built_site", lambda: tmp_path)
    monkeypatch.setattr("tableside.site.server.Server.serve_forever", lambda self: None)
    monkeypatch.setattr("socket.getfqdn", str)  # The standard server looks its own name up.
    assert main(["serve", "--host", host, "--port", "0"]) == 0
    said = capsys.readouterr().out
    port = re.search(r"http://127\.0\.0\.1:(\d+)/", said)[1]
    assert (f"http://ADDRESS:{port}/" in said) == (host == "0.0.0.0")
