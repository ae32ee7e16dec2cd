"""`goo run` and `goo shot`: a level played with no window."""

import json
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path

from goo.cli.terminal import Progress
from goo.console import headless
from goo.console.outputs import check_output, write_output, write_recording
from goo.console.script import Statement, read_script
from goo.errors import GooError
from goo.game.game import Game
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
) -> None:
    session = Session(load_level(level), dict(settings), seed)
    statements = read_script(script) if script else []
    if record:
        check_output(record)
    describe = json_state if as_json else summary
    with Progress() as progress:
        say = progress.note if as_json else progress.emit
        try:
            sample = None
            for _ in _play(session, statements, seconds, progress, say):
                # A sample waits for the next tick, so that the final state is not printed twice.
                if sample:
                    progress.emit(sample)
                sample = describe(session.game) if every and session.game.state.tick % every == 0 else None
        finally:
            if record:  # a play that failed or was interrupted is worth seeing too
                write_recording(record, session)
        progress.emit(describe(session.game))
        if session.game.trouble:
            say(session.game.trouble)


def shot(
    level: str,
    out: Path,
    settings: list[tuple[str, Value]],
    script: Path | None,
    seed: int,
    seconds: float,
    size: tuple[int, int],
) -> None:
    from goo.render.context import ensure_context
    from goo.render.picture import picture, png_bytes

    session = Session(load_level(level), dict(settings), seed)
    statements = read_script(script) if script else []
    check_output(out, ".png")
    ensure_context()
    failure = None
    with Progress() as progress:
        try:
            for _ in _play(session, statements, seconds, progress, progress.note):
                pass
        except GooError as error:
            failure = error
        write_output(out, png_bytes(picture(session.game, size)))
        if failure:
            raise GooError(f"{failure} ({out} shows that moment.)")
        if session.game.trouble:
            progress.note(session.game.trouble)


def _play(
    session: Session, statements: Sequence[Statement], seconds: float, progress: Progress, say: Callable[[str], None]
) -> Iterator[None]:
    for _ in headless.play(session, statements, seconds, say):
        time = session.game.time
        if time <= seconds:
            progress.show(f"{time:.1f} s of {format_number(seconds)} s", time / seconds)
        else:
            progress.show(f"{time:.1f} s, {session.game.state.moves} moves")
        yield


def json_state(game: Game) -> str:
    return json.dumps(game.report())


def summary(game: Game) -> str:
    collected = f", {game.collected} of {game.needed} collected" if game.needed else ""
    tuned = ", tuned" if game.state.tuned and game.has_goal else ""
    return f"{game.status} at {game.time:.2f} s, {game.state.moves} moves{collected}{tuned}"
