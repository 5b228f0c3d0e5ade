"""The settings for controls, the mouse, symbols and the ghost."""

import pytest

from tests.support.arcade import Sitting
from tilegames.api import About


def settings_page(*flags):
    return Sitting(*flags).wait(0.1).choose("Settings")


def test_the_mouse_is_switched_off_in_settings_and_stays_off(home):
    page = settings_page()
    assert page.modes.mouse and not page.choose("Mouse").modes.mouse
    assert not Sitting().modes.mouse and Sitting("--mouse", "on").modes.mouse
    text = (home / "settings.toml").read_text()
    assert 'mouse = "off"' in text and "controls" not in text


def test_a_flag_is_not_stored_with_another_change():
    settings_page("--controls", "tap").choose("Ghost")
    settings = Sitting().arcade.prefs.settings
    assert (settings.controls, settings.ghost) == ("auto", False)


def test_a_bad_value_in_the_file_is_named(home):
    home.mkdir()
    (home / "settings.toml").write_text('controls = "grip"')
    assert 'controls takes "auto", "hold", "tap"' in Sitting().arcade.notices.problems[0]


@pytest.mark.parametrize(
    "flags, usual",
    [("", None), ("--ascii", True), ("--color 16", True), ("--theme colorblind", True)],
)
def test_symbols_are_on_where_colour_is_not_enough_unless_the_player_chose(flags, usual):
    prefs = Sitting(*flags.split()).arcade.prefs
    assert prefs.look.symbols is usual
    prefs.change(symbols="off")
    assert Sitting(*flags.split()).arcade.look.symbols is False


@pytest.mark.parametrize(
    "controls, over_ssh, holds",
    [("auto", False, True), ("auto", True, False), ("hold", True, True), ("tap", False, False)],
)
def test_hold_needs_the_setting_and_the_terminals_answer(controls, over_ssh, holds):
    sitting = Sitting("--controls", controls)
    sitting.arcade.prefs.over_ssh = over_ssh
    assert not sitting.arcade.look.hold
    assert sitting.press("has-releases").arcade.look.hold is holds


def test_help_describes_the_controls_in_force():
    about = About("x", "X", "", rules=("hold: Hold it.", "tap: Tap it."), goal="Get out.")
    sitting = Sitting(opening=lambda arcade: arcade.go.help(about))
    assert "Get out." in sitting.text and "• Tap it." in sitting.text and "Hold" not in sitting.text
    assert "• Hold it." in sitting.press("has-releases").text and "Tap" not in sitting.text
