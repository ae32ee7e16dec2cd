"""The manual's tables of subcommands, flags, variables, console commands and Python calls."""

import inspect

from goo import api
from goo.cli.parser import make_parser
from goo.console.commands import COMMANDS
from goo.markdown import table
from goo.variables import VARIABLES, format_value


def subcommands_table() -> str:
    rows = [["`goo`", "Open the game."]]
    for parser in make_parser().subcommands.values():
        operands = [
            {"?": "[{}]", "*": "[{}...]", "+": "{}..."}.get(str(argument.nargs), "{}").format(argument.metavar)
            for argument in parser.arguments
            if not argument.option_strings
        ]
        rows.append([f"`{' '.join([parser.prog, *operands])}`", str(parser.description)])
    return table(["Command", "Does"], rows)


def flags_table() -> str:
    takers: dict[tuple[str, str], list[str]] = {}
    for name, parser in make_parser().subcommands.items():
        for argument in parser.arguments:
            if argument.option_strings and argument.dest != "help":
                flag = f"`{argument.option_strings[0]} {argument.metavar or ''}".rstrip() + "`"
                takers.setdefault((flag, str(argument.help)), []).append(name)
    return table(["Flag", "For", "Does"], [[flag, ", ".join(names), help] for (flag, help), names in takers.items()])


def variables_table() -> str:
    return table(
        ["Name", "Default", "Takes", "Meaning"],
        [[f"`{each.name}`", format_value(each.default), each.allowed, each.help] for each in VARIABLES.values()],
    )


def commands_table() -> str:
    return table(["Command", "Does"], [[f"`{form.usage}`", form.help] for forms in COMMANDS.values() for form in forms])


def python_table() -> str:
    methods = {f"game.{name}": method for name, method in vars(api.Game).items() if not name.startswith("_")}
    rows = []
    for name, function in {"load_level": api.load_level, "Game": api.Game, **methods}.items():
        parameters = inspect.signature(function).parameters.values()
        bare = [str(each.replace(annotation=each.empty)) for each in parameters if each.name != "self"]
        rows.append([f"`{name}({', '.join(bare)})`", str(function.__doc__).splitlines()[0]])
    return table(["Call", "Does"], rows)
