"""All that has been promised to outside programs. Lines are added here, and never changed or taken away."""

import inspect
import json
from pathlib import Path

import goo as package
from goo.cli.parser import make_parser
from goo.console.commands import COMMANDS
from goo.variables import VARIABLES

SUBCOMMANDS = {
    "play": "LEVEL --set --script --seed",
    "run": "LEVEL --set --script --seed --seconds --json --every --record --csv --watch",
    "check": "FILE",
    "list": "--json",
    "shot": "LEVEL OUT.png --set --script --seed --seconds --size",
    "verify": "LEVEL --medals --jitter --jobs",
    "solve": "LEVEL --out --limit --for --seed",
    "replay": "FILE --json --gif --from --to --size --csv --watch",
    "pack": "FOLDER --out",
    "import": "FILE --out",
    "edit": "FILE",
    "lab": "LEVEL",
}

USAGES = """\
help [TOPIC]
vars
set VARIABLE [VALUE]
reset [VARIABLE]
levels
load LEVEL
restart
pause
step [TICKS]
wait SECONDS
wait until won|still [SECONDS]
grab X Y [KIND]
pluck ID
move X Y
release
place X Y [KIND] [as NAME]
place DX DY [KIND] from ID [as NAME]
whistle X Y SECONDS
undo
redo
exec FILE
stop
dump FILE
record FILE
pour X Y [AMOUNT] [of LIQUID]
aim X Y DEGREES [POWER]
fire"""

NAMES = "stepper springk springkf gravity drag friction bounce substeps iterations breakstrain loadstiffen timescale"
NAMES += " shake shakefreq viscosity"

CALLS = {
    "load_level": "(level)",
    "Game": "(level, variables=None, seed=0)",
    "Game.act": "(self, commands)",
    "Game.get": "(self, name)",
    "Game.positions": "(self)",
    "Game.set": "(self, name, value)",
    "Game.state": "(self)",
    "Game.tick": "(self, ticks=1)",
}


def types(record):
    return {f"{key}:{type(value).__name__}" for key, value in record.items()}


def test_subcommands_and_flags():
    for name, parser in make_parser().subcommands.items():
        offered = {(each.option_strings or [each.metavar])[-1] for each in parser.arguments}
        assert offered == {"--help", *SUBCOMMANDS[name].split()}
    assert make_parser().subcommands.keys() == SUBCOMMANDS.keys()


def test_console_commands_and_variables():
    assert {form.usage for forms in COMMANDS.values() for form in forms} == set(USAGES.splitlines())
    assert VARIABLES.keys() == set(NAMES.split())


def test_json_fields(goo):
    with Path("yard.yaml").open("a") as level:
        level.write("bodies: [{id: crate, box: {at: [3, 0.5], size: [1, 1]}}]\n")
    (state,) = goo("run yard.yaml --json --record play").states
    assert types(state) == {
        *("time:float", "status:str", "won:bool", "collected:int", "moves:int", "tuned:bool", "hash:str"),
        *("vars:dict", "balls:list", "strands:list", "bodies:list", "drops:list"),
    }
    assert state["vars"].keys() == VARIABLES.keys()
    assert types(state["balls"][0]) == {"id:str", "kind:str", "state:str", "at:list", "velocity:list"}
    assert types(state["strands"][0]) == {"ends:list", "length:float", "rest:float", "force:float"}
    assert types(state["bodies"][0]) == {"id:str", "at:list", "angle:float"}
    assert types(goo("replay play --json").states[0]) == {*types(state), "snapped:bool"}
    first = json.loads(goo("list --json").out)[0]
    assert types(first) == {"name:str", "title:str", "chapter:str", "file:str", "solution:str"}


def test_json_fields_of_hoses_and_pipes_that_drink(goo):
    (state,) = goo("run hose-down --json --seconds 0.1").states
    assert {"in_hoses:float", "drunk:list"} <= types(state)


def test_python_exports():
    assert dir(package) == ["Game", "GooError", "__version__", "load_level"]
    methods = {f"Game.{name}": method for name, method in vars(package.Game).items() if not name.startswith("_")}
    calls = {}
    for name, function in {"load_level": package.load_level, "Game": package.Game, **methods}.items():
        bare = [each.replace(annotation=each.empty) for each in inspect.signature(function).parameters.values()]
        calls[name] = str(inspect.Signature(bare))
    assert calls == CALLS
