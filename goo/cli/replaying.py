"""`goo replay`: in the window, as JSON, as CSV or as a GIF."""

import json
from contextlib import suppress
from functools import partial
from pathlib import Path

from goo.cli.csv_output import CsvOutput, check_flags
from goo.cli.terminal import ProgressLine
from goo.console.outputs import check_output
from goo.errors import GooError
from goo.game.history.playback import Playback
from goo.game.history.recording import Replay
from goo.game.history.replay import begin_reading
from goo.game.measures import Meter
from goo.game.probes import Probe, find_probes


def replay(
    file: Path,
    as_json: bool,
    csv: Path | None,
    watch: list[str],
    gif: Path | None,
    start: float | None,
    end: float | None,
    size: tuple[int, int] | None,
) -> None:
    if gif is None and (start, end, size) != (None, None, None):
        raise GooError("goo replay: --from, --to and --size go with --gif. See goo replay --help.")
    check_flags(csv, watch, as_json)
    finish_reading = begin_reading(file)
    if not (as_json or csv or gif):
        from goo.app.main import run_window

        run_window(lambda app: app.open_replay(finish_reading()))
        return
    if csv and csv.exists() and csv.samefile(file):
        raise GooError(f"Will not write over the replay {file}. Choose another name.")
    if gif:
        check_output(gif, ".gif")
    recorded = finish_reading()
    probes = [probe for text in watch for probe in _find_at_any_time(recorded, text)]
    if gif:
        from goo.screens.replay.gif import SIZE, export_gif
        from goo.storage.profile import library_in, player_folders
        from goo.storage.replay_art import with_art

        recorded = with_art(recorded, library_in(player_folders()[0]))

        with ProgressLine() as progress:
            notice = export_gif(recorded, gif, start or 0.0, end, size or SIZE, partial(progress.show, gif.name))
            if notice and not (as_json or csv):
                progress.note(notice)
    if as_json or csv:
        _play(recorded, as_json, csv, probes)


def _find_at_any_time(recorded: Replay, text: str) -> list[Probe]:
    """What is watched may have been built during the play, and be gone by its end."""
    playback = Playback(recorded)
    for segment in recorded.segments[:-1]:
        if segment.state is not None:
            playback.seek(segment.start.tick)
            with suppress(GooError):
                return find_probes(playback.game, text)
    playback.seek(playback.last_tick)
    return find_probes(playback.game, text)


def _play(recorded: Replay, as_json: bool, csv: Path | None, probes: list[Probe]) -> None:
    playback = Playback(recorded)
    game = playback.game
    with ProgressLine() as progress:
        table = None
        if csv:
            shaking = any(segment.variables.shake for segment in recorded.segments)
            table = CsvOutput(csv, Meter(game, probes, shaking), progress.emit)
            table.add_row(game, playback.epoch)
        try:
            while not playback.finished:
                before = game.state.tick
                playback.tick()
                if table and game.state.tick != before:
                    table.add_row(game, playback.epoch)
                progress.show(f"{game.time:.1f} s", playback.now.tick / max(playback.last_tick, 1))
        finally:
            if table:
                table.close()
        if as_json:
            progress.emit(json.dumps(game.report() | {"snapped": playback.snapped}))
        if playback.notice:
            progress.note(playback.notice)
