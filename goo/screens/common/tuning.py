"""The sliders and the chooser for what a level invites the player to turn."""

from functools import partial

from goo.console.shell import Shell
from goo.ui import Choice, Column, Label, Panel, Scroll, Slider, Widget, style
from goo.variables import VARIABLES, Invitation, Value

STEPPER_WORDS = {"verlet": "careful", "euler": "hasty", "forward": "hopeful"}
STEPPER_HABITS = {"verlet": "adds nothing", "euler": "adds nothing either", "forward": "adds a little energy"}


def tuning_panel(shell: Shell) -> Widget:
    controls = [
        _stepper_chooser(shell, invited) if name == "stepper" else _slider(shell, name, invited)
        for name, invited in shell.game.level.tuning.items()
    ]
    title = Label("Yours to turn", style.SMALL, style.FAINT, bold=True)
    return Panel(title, Scroll(*controls, gap=6), padding=15, gap=2).having(width=280)


def _put(shell: Shell, name: str, value: Value) -> None:
    shell.session.set(name, value)
    shell.last_set = name


def _slider(shell: Shell, name: str, limits: Invitation) -> Slider:
    made = Slider.of(VARIABLES[name], lambda: float(shell.game.variables[name]), partial(_put, shell, name), limits)
    return made.having(text_size=16.0, name=name)


def _stepper_chooser(shell: Shell, invited: Invitation) -> Widget:
    def options() -> dict[str, str]:
        """By their plain words. The player's settings may have chosen one that the level does not list."""
        return {STEPPER_WORDS.get(each, each): each for each in (*invited, shell.game.variables.stepper)}

    def chosen() -> str:
        return STEPPER_WORDS.get(shell.game.variables.stepper, shell.game.variables.stepper)

    def habit() -> str:
        stepper = shell.game.variables.stepper
        return f"{chosen()} ({stepper}) {STEPPER_HABITS.get(stepper, '')}"

    choice = Choice("", lambda: list(options()), chosen, lambda word: _put(shell, "stepper", options()[word]))
    heading = Label("way of stepping (stepper)", 16)
    return Column(heading, choice.having(name="stepper", text_size=17.0), Label(habit, 13, style.FAINT), gap=5)
