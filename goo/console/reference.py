"""The manual's tables of variables and commands."""

from goo.console.commands import COMMANDS
from goo.markdown import table
from goo.variables import VARIABLES, format_value


def variables_table() -> str:
    return table(
        ["Name", "Default", "Takes", "Meaning"],
        [[f"`{each.name}`", format_value(each.default), each.allowed, each.help] for each in VARIABLES.values()],
    )


def commands_table() -> str:
    return table(["Command", "Does"], [[f"`{form.usage}`", form.help] for forms in COMMANDS.values() for form in forms])
