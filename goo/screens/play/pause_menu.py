"""The menu that Esc opens over a level."""

from collections.abc import Collection
from dataclasses import dataclass

from goo.game.game import Game
from goo.level.model import Medals
from goo.screens.common.medals import MEDAL_ICONS, aim_of
from goo.screens.services import Navigator
from goo.ui import Button, Callback, Dialog, Grid, Icon, Label, Row, Scroll, Widget, keys, style

GOLD = style.shades(style.AMBER)[0]


@dataclass(frozen=True)
class LevelActions:
    """What the buttons of this menu and of the results do. None hides a button."""

    go_on: Callback
    retry: Callback
    edit: Callback
    watch_replay: Callback
    next_level: Callback
    has_next: bool
    show_me: Callback | None
    other_towers: Callback | None


def _aims(medals: Medals, earned: Collection[str]) -> Widget:
    """What the medals ask for. Those that the player has are gold."""
    aims = [
        Row(Icon(icon, 20, GOLD if name in earned else style.FAINT), Label(aim, style.SMALL), gap=5).having(
            tip=f"The medal for {name}" + (", which you have" if name in earned else "")
        )
        for name, icon in MEDAL_ICONS.items()
        if (aim := aim_of(medals, name))
    ]
    return Row(Label("Medals", style.SMALL, style.FAINT, bold=True), *aims, gap=14).having(visible=bool(aims))


def pause_menu(navigator: Navigator, game: Game, earned: Collection[str], actions: LevelActions) -> Dialog:
    level = game.level
    dialog = Dialog(level.name, width=570)
    onward = "Next level" if game.won else "Skip level"
    choices = Grid(
        dialog.button("Retry", actions.retry, icon=keys.RETRY.icon),
        dialog.button("Show me", actions.show_me, icon=keys.SHOW_ME.icon).having(visible=bool(actions.show_me)),
        dialog.button(onward, actions.next_level, icon=keys.NEXT_LEVEL.icon).having(visible=actions.has_next),
        dialog.button("Edit level", actions.edit, icon=keys.EDIT.icon),
        Button("Watch replay", actions.watch_replay, icon="film"),
        Button("Settings", navigator.open_settings, icon="settings"),
        Button("Help", navigator.open_help, icon=keys.HELP.icon),
        dialog.button("Other towers", actions.other_towers, icon="save").having(visible=bool(actions.other_towers)),
        dialog.button("Map", navigator.open_map, icon="map"),
        columns=2,
        gap=12,
    )
    idea = Label(level.idea, 16, style.PLUM, align="centre").having(visible=bool(level.idea))
    dialog.add(
        Scroll(
            idea,
            _aims(level.medals, earned),
            dialog.button("Go on", actions.go_on, icon="play", primary=True),
            choices,
            gap=12,
        )
    )
    return dialog
