"""`goo check`."""

from pathlib import Path

from goo.cli.packing import checked_pack, names_a_pack
from goo.cli.terminal import emit
from goo.errors import GooError
from goo.level import limits
from goo.level.lint import slips
from goo.level.named_files import names_in
from goo.level.reader import load_with_places


def check(files: list[str]) -> None:
    problems = []
    for file in files:
        try:
            (_check_pack if names_a_pack(file) else _check)(file)
        except GooError as error:
            problems.append(str(error))
    if problems:
        raise GooError("\n".join(problems))


def _check_pack(source: str) -> None:
    with checked_pack(Path(source)) as inventory:
        pack = inventory.pack
        for stop in pack.manifest.stops:
            _check(inventory.as_named(str(pack.file_of(stop))), pack.file_of(stop))
        emit(f"{source}: ok")


def _check(file: str, unpacked: Path | None = None) -> None:
    level, place_of = load_with_places(unpacked or file)
    emit(f"{file}: ok")
    found = list(slips(level))
    located = ((place_of(slip), slip) for slip in found[: limits.PROBLEMS])
    for place, slip in sorted(located, key=lambda pair: (pair[0].line, pair[0].column)):
        emit(f"{file}:{place.line + 1}:{place.column + 1}: warning: {slip.cause} {slip.mend}")
    if len(found) > limits.PROBLEMS:
        emit(f"{file}: warning: There are {len(found) - limits.PROBLEMS:,} more warnings.")
    if names_in(level):
        from goo.render.file_problems import file_problems  # other levels need not wait for its libraries

        for problem in dict.fromkeys(fault.cause for fault in file_problems(level)):
            for line in problem.splitlines():
                emit(f"{file}: warning: {line}")
