"""`goo run` and `goo shot`: a level played with no window."""

import json
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path

from goo.cli.csv_output import CsvOutput, check_flags
from goo.cli.parser import STANDARD_OUTPUT
from goo.cli.terminal import ProgressLine
from goo.console import headless
from goo.console.outputs import check_output, write_output, write_recording
from goo.console.script import Statement, read_script
from goo.errors import GooError
from goo.game.explanation import explain
from goo.game.game import Game
from goo.game.measures import Meter
from goo.game.probes import find_probes
from goo.game.session import Session
from goo.level.reader import load_level
from goo.numerals import format_number
from goo.variables import Value


def run(
    level: str,
    settings: list[tuple[str, Value]],
    script: Path | None,
    seed: int,
    seconds: float,
    as_json: bool,
    every: int | None,
    record: Path | None,
    csv: Path | None,
    watch: list[str],
) -> None:
    loaded = load_level(level)
    statements = read_script(script) if script else []
    tabulating = csv == STANDARD_OUTPUT
    check_flags(csv, watch, as_json)
    if record:
        check_output(record)
    session = Session(loaded, dict(settings), seed)  # after the checks, as it may have the engine to compile
    probes = [probe for text in watch for probe in find_probes(session.game, text)]
    describe = _as_json if as_json else _summary
    with ProgressLine() as progress:
        say = progress.note if as_json or tabulating else progress.emit
        table = None
        if csv:
            meter = Meter(session.game, probes, shaking=bool(session.game.variables.shake))
            table = CsvOutput(csv, meter, progress.emit, every or 1)
            table.add_row(session.game, session.epoch)
        try:
            sample = None
            for _ in _play(session, statements, seconds, progress, say):
                if table:
                    table.add_row(session.game, session.epoch)
                # A sample waits for the next tick, so that the final state is not printed twice.
                if sample:
                    progress.emit(sample)
                due = every and not tabulating and session.game.state.tick % every == 0
                sample = describe(session.game) if due else None
        finally:  # a play that failed or was interrupted is worth seeing too
            if record:
                write_recording(record, session)
            if table:
                table.close()
        if not tabulating:
            progress.emit(describe(session.game))
        if session.game.trouble:
            say(explain(session.game.trouble))


def shot(
    level: str,
    out: Path,
    settings: list[tuple[str, Value]],
    script: Path | None,
    seed: int,
    seconds: float,
    size: tuple[int, int],
) -> None:
    from goo.graphics.context import ensure_context
    from goo.render.picture import picture
    from goo.render.png import png_bytes

    loaded = load_level(level)
    statements = read_script(script) if script else []
    check_output(out, ".png")
    ensure_context()
    session = Session(loaded, dict(settings), seed)
    failure = None
    with ProgressLine() as progress:
        try:
            for _ in _play(session, statements, seconds, progress, progress.note):
                pass
        except GooError as error:
            failure = error
        write_output(out, png_bytes(picture(session.game, size)))
        if failure:
            raise GooError(f"{failure} ({out} shows that moment.)")
        if session.game.trouble:
            progress.note(explain(session.game.trouble))


def _play(
    session: Session,
    statements: Sequence[Statement],
    seconds: float,
    progress: ProgressLine,
    say: Callable[[str], None],
) -> Iterator[None]:
    for _ in headless.play(session, statements, seconds, say):
        time = session.game.time
        if time <= seconds:
            progress.show(f"{time:.1f} s of {format_number(seconds)} s", time / seconds)
        else:
            progress.show(f"{time:.1f} s, {session.game.state.moves} moves")
        yield


def _as_json(game: Game) -> str:
    return json.dumps(game.report())


def _summary(game: Game) -> str:
    collected = f", {game.collected} of {game.needed} collected" if game.needed else ""
    tuned = ", tuned" if game.state.tuned and game.has_goal else ""
    return f"{game.status} at {game.time:.2f} s, {game.state.moves} moves{collected}{tuned}"
