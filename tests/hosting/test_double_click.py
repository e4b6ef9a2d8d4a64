"""The zip's program, run from the source. `python -m tests.try_zip` puts a built one through the same."""

import sys

import pytest

from tests.try_zip import an_error_stays_on_the_screen, an_evening

ENTRY = """
import sys
from companion import double_click
from companion.hosting import data_folder, game_night
data_folder.CHECKOUT = None
game_night.lan_addresses = game_night.virtual_addresses = list
double_click.main(sys.argv[1:])
"""
COMMAND = (sys.executable, "-c", ENTRY)


@pytest.mark.slow
def test_a_host_starts_backs_up_stops_and_restores_without_a_terminal(tmp_path):
    assert "Table companion is running" in an_evening(COMMAND, tmp_path)


def test_the_window_stays_open_on_an_error(tmp_path):
    assert "cannot be opened" in an_error_stays_on_the_screen(COMMAND, tmp_path)
