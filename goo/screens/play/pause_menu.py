"""The menu that Esc opens over a level."""

from typing import TYPE_CHECKING

from goo.screens.play.results import MEDAL_ICONS, aim_of
from goo.ui import Button, Dialog, Grid, Icon, Label, Row, Scroll, Widget, keys, style

if TYPE_CHECKING:
    from goo.screens.play.screen import PlayScreen

GOLD = style.shades(style.AMBER)[0]


def _aims(screen: "PlayScreen") -> Widget:
    """What the medals ask for. Those that the player has are gold."""
    level = screen.session.game.level
    earned = screen.profile.progress.of(screen.newer_level or level).medals
    aims = [
        Row(Icon(icon, 20, GOLD if name in earned else style.FAINT), Label(aim, style.SMALL), gap=5).having(
            tip=f"The medal for {name}" + (", which you have" if name in earned else "")
        )
        for name, icon in MEDAL_ICONS.items()
        if (aim := aim_of(level.medals, name))
    ]
    return Row(Label("Medals", style.SMALL, style.FAINT, bold=True), *aims, gap=14).having(visible=bool(aims))


def pause_menu(screen: "PlayScreen") -> Dialog:
    navigator, level = screen.navigator, screen.session.game.level
    dialog = Dialog(level.name, width=570)
    onward = "Next level" if screen.session.game.won else "Skip level"
    choices = Grid(
        dialog.button("Retry", screen.retry, icon=keys.RETRY.icon),
        dialog.button("Show me", screen.demo.start, icon=keys.SHOW_ME.icon).having(visible=bool(screen.demo.solution)),
        dialog.button(onward, screen.next_level, icon=keys.NEXT_LEVEL.icon).having(visible=bool(screen.following)),
        dialog.button("Edit level", screen.edit, icon=keys.EDIT.icon),
        Button("Watch replay", screen.watch_replay, icon="film"),
        Button("Settings", navigator.open_settings, icon="settings"),
        Button("Help", navigator.open_help, icon=keys.HELP.icon),
        dialog.button("Other towers", screen.left_games.choose, icon="save").having(visible=screen.left_games.exist),
        dialog.button("Map", navigator.open_map, icon="map"),
        columns=2,
        gap=12,
    )
    idea = Label(level.idea, 16, style.PLUM, align="centre").having(visible=bool(level.idea))
    dialog.add(
        Scroll(idea, _aims(screen), dialog.button("Go on", screen.go_on, icon="play", primary=True), choices, gap=12)
    )
    return dialog
