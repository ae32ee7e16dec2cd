"""The subcommands and their flags. A subcommand's handler takes its arguments as keywords."""

import argparse
import glob
import os
import re
from collections.abc import Callable
from pathlib import Path
from typing import Any, NoReturn, TypeVar

from goo.console.grammar import LONGEST_WAIT, number_within, path_from
from goo.errors import GooError, did_you_mean, quote
from goo.variables import VARIABLES, Value, variable
from goo.version import __version__

SMALLEST_PICTURE = 16
LARGEST_PICTURE = 8192
STANDARD_OUTPUT = Path("-")

Parsed = TypeVar("Parsed")


class Parser(argparse.ArgumentParser):
    """Reports a mistake as one GooError, with a guess at what was meant."""

    def __init__(self, **settings: Any) -> None:
        # An abbreviation that works today would break when a flag is added.
        super().__init__(allow_abbrev=False, **settings)
        self.subcommands: dict[str, Parser] = {}

    @property
    def arguments(self) -> list[argparse.Action]:
        return self._actions

    def error(self, message: str) -> NoReturn:
        if message.startswith("argument COMMAND") and (given := re.search(r"invalid choice: .(.*). \(", message)):
            hint = did_you_mean(given[1], self.subcommands) or " To open a level, type goo play LEVEL."
            message = f"there is no command {quote(given[1])}.{hint}"
        ending = "" if message.endswith((".", "?")) else "."
        raise GooError(f"{self.prog}: {message.removeprefix('argument ')}{ending} See {self.prog} --help.")

    def parse_known_args(self, args: Any = None, namespace: Any = None) -> Any:
        options, strays = super().parse_known_args(args, namespace)
        if strays:
            flags = [flag for argument in self.arguments for flag in argument.option_strings]
            self.error(f"{quote(strays[0])} is not expected here.{did_you_mean(strays[0].split('=')[0], flags)}")
        return options, strays


class _Wildcards(argparse.Action):
    """Expands * and ?, which Windows' shells leave to the program. What matches nothing stays, to be reported."""

    def __call__(self, parser: Any, namespace: Any, values: Any, option_string: Any = None) -> None:
        names = []
        for text in values:
            is_pattern = re.search("[*?]", text) and "\0" not in text and not os.path.lexists(text)
            matches = glob.glob(text.replace("[", "[[]")) if is_pattern else []  # noqa: PTH207 (it may be a whole path)
            names += sorted(matches) or [text]
        setattr(namespace, self.dest, names)


def _reader(read: Callable[[str], Parsed]) -> Callable[[str], Parsed]:
    """Have argparse name the flag that a GooError is about."""

    def read_argument(text: str) -> Parsed:
        try:
            return read(text)
        except GooError as error:
            raise argparse.ArgumentTypeError(str(error)) from None

    return read_argument


_path = _reader(path_from)
_seconds = _reader(lambda text: number_within(text, 0, LONGEST_WAIT, "A time in seconds"))
_count = _reader(lambda text: int(number_within(text, 1, 1e9, "This", whole=True)))


@_reader
def _seed(text: str) -> int:
    if not re.fullmatch("-?[0-9]{1,40}", text):
        raise GooError(f"A seed is a whole number of up to 40 digits, not {quote(text)}.")
    return int(text)


@_reader
def _setting(text: str) -> tuple[str, Value]:
    name, equals, value = text.partition("=")
    if not equals:
        raise GooError(f"Write NAME=VALUE, as in springk=500, not {quote(text)}.")
    return variable(name).name, variable(name).parse(value)


@_reader
def _size(text: str) -> tuple[int, int]:
    sides = re.fullmatch("([0-9]{1,9})[xX×]([0-9]{1,9})", text)
    if not sides or not all(SMALLEST_PICTURE <= int(side) <= LARGEST_PICTURE for side in sides.groups()):
        raise GooError(
            f"Write WxH, as in 1280x720, with sides of {SMALLEST_PICTURE} to {LARGEST_PICTURE}, not {quote(text)}."
        )
    return int(sides[1]), int(sides[2])


def make_parser() -> Parser:
    parser = Parser(
        prog="goo",
        description="Goo, a construction game on a mass-spring engine. With no command, it opens the game.",
        epilog="LEVEL is a bundled level's name or a path. Type goo COMMAND --help for more. "
        "The exit code is 0 when it ran, 1 when verify finds a loser or solve finds no win, and 2 for bad input.",
    )
    parser.add_argument("--version", action="version", version=f"goo {__version__}")
    parser.set_defaults(handler="goo.cli.windows:title")
    group = parser.add_subparsers(title="commands", metavar="COMMAND", dest="subcommand", prog="goo")

    def subcommand(name: str, handler: str, help: str) -> Parser:
        child = parser.subcommands[name] = group.add_parser(
            name, help=help, description=f"{help[0].upper()}{help[1:]}."
        )
        child.set_defaults(handler=f"goo.cli.{handler}")
        return child

    _add_level(subcommand("play", "windows:play", "open the game on a level or a pack"))

    run = subcommand("run", "running:run", "play a level with no window")
    _add_level(run)
    _add_seconds(run)
    _add_json(run, "print the final state as one line of JSON")
    run.add_argument("--every", metavar="TICKS", type=_count, help="also print the state every so many ticks")
    run.add_argument("--record", metavar="FILE", type=_path, help="write the play as a replay")
    _add_csv(run)

    check = subcommand("check", "levels:check", "validate level files and packs")
    check.add_argument(
        "files",
        metavar="FILE",
        nargs="+",
        action=_Wildcards,
        help="a level's or a pack's path, or a bundled level's name",
    )
    _add_json(subcommand("list", "listing:list_levels", "list the bundled levels"), "print them as one JSON array")

    shot = subcommand("shot", "running:shot", "draw a level to a picture")
    _add_level(shot)
    shot.add_argument("out", metavar="OUT.png", type=_path, help="the picture to write")
    _add_seconds(shot)
    shot.add_argument("--size", metavar="WxH", type=_size, default=(1280, 720), help="in pixels (default 1280x720)")

    verify = subcommand("verify", "verifying:verify", "play stored solutions under both steppers")
    verify.add_argument(
        "levels",
        metavar="LEVEL",
        nargs="*",
        action=_Wildcards,
        help="the levels or packs to verify (default: all bundled)",
    )
    stricter = verify.add_mutually_exclusive_group()
    stricter.add_argument("--medals", action="store_true", help="a level's medals and master's mark must be earned too")
    stricter.add_argument(
        "--jitter", action="store_true", help="place up to 8 cm off and hesitate; 8 of 10 seeds must still win"
    )
    verify.add_argument("--jobs", metavar="N", type=_count, help="plays to run at once (default: one a processor)")

    solve = subcommand("solve", "solving:solve", "search for a solution")
    solve.add_argument("level", metavar="LEVEL", help="a bundled level's name, or a path")
    solve.add_argument("--out", metavar="FILE", type=_path, help="write the solution here, not to standard output")
    solve.add_argument(
        "--limit", metavar="SECONDS", type=_seconds, default=60.0, help="search for at most so long (default 60)"
    )
    solve.add_argument(
        "--for", dest="mark", choices=("balls", "moves", "time"), help="use the whole limit to improve this mark"
    )
    solve.add_argument("--seed", metavar="N", type=_seed, default=0, help="seed the search (default 0)")

    replay = subcommand("replay", "replaying:replay", "show a replay, or export it")
    replay.add_argument("file", metavar="FILE", type=_path, help="the replay")
    _add_json(replay, "play it with no window and print the final state")
    _add_csv(replay)
    replay.add_argument("--gif", metavar="OUT.gif", type=_path, help="export it as an animated GIF")
    replay.add_argument("--from", metavar="S", dest="start", type=_seconds, help="start the GIF at this game time")
    replay.add_argument("--to", metavar="S", dest="end", type=_seconds, help="end the GIF at this game time")
    replay.add_argument("--size", metavar="WxH", type=_size, help="of the GIF, in pixels (default 640x360)")

    pack = subcommand("pack", "packing:pack", "write a folder of levels as one file")
    pack.add_argument("folder", metavar="FOLDER", type=_path, help="the pack's folder, with or without a manifest")
    pack.add_argument("--out", metavar="FILE", type=_path, required=True, help="the file to write, as NAME.goopack")

    mod = subcommand("import", "packing:import_mod", "turn a fan level of World of Goo into a pack")
    mod.add_argument("file", metavar="FILE", type=_path, help="a .goomod, its folder, or a .level or .scene file")
    mod.add_argument("--out", metavar="FOLDER", type=_path, required=True, help="the pack's folder, new or empty")

    edit = subcommand("edit", "windows:edit", "open the level editor")
    edit.add_argument("file", metavar="FILE", nargs="?", type=_path, help="the level to edit or to make")
    lab = subcommand("lab", "windows:lab", "open the laboratory")
    lab.add_argument("level", metavar="LEVEL", nargs="?", help="the scene or level to begin with (default: sandbox)")
    return parser


def _add_level(parser: Parser) -> None:
    parser.add_argument("level", metavar="LEVEL", help="a bundled level's name, or a path")
    parser.add_argument(
        "--set",
        metavar="NAME=VALUE",
        dest="settings",
        type=_setting,
        action="append",
        default=[],
        help="set a variable; may be given many times",
    )
    parser.add_argument("--script", metavar="FILE", type=_path, help="run these console commands")
    parser.add_argument("--seed", metavar="N", type=_seed, default=0, help="seed the game's randomness (default 0)")
    parser.epilog = f"The variables are {', '.join(VARIABLES)}."


def _add_seconds(parser: Parser) -> None:
    parser.add_argument(
        "--seconds", metavar="S", type=_seconds, default=0.0, help="after the script, play on to this game time"
    )


def _add_json(parser: Parser, help: str) -> None:
    parser.add_argument("--json", dest="as_json", action="store_true", help=help)


def _add_csv(parser: Parser) -> None:
    parser.add_argument(
        "--csv",
        metavar="FILE",
        nargs="?",
        const=STANDARD_OUTPUT,
        type=_path,
        help="write the energies at every tick as CSV, to FILE or else to standard output",
    )
    parser.add_argument(
        "--watch",
        metavar="WHAT",
        action="append",
        default=[],
        help="add to the CSV: BALL, BODY, ID.x, ID.y, ID.speed, BODY.angle, or BALL,BALL for a strand; may be repeated",
    )
