"""`goo replay`: in the window, as JSON or as a GIF."""

import json
from functools import partial
from pathlib import Path

from goo.cli.terminal import Progress
from goo.console.outputs import check_output
from goo.errors import GooError
from goo.game.past.playback import Playback
from goo.game.past.recording import Replay
from goo.game.past.replay import read_replay


def replay(
    file: Path, as_json: bool, gif: Path | None, start: float | None, end: float | None, size: tuple[int, int] | None
) -> None:
    if gif is None and (start, end, size) != (None, None, None):
        raise GooError("goo replay: --from, --to and --size go with --gif. See goo replay --help.")
    recorded = read_replay(file)
    if gif:
        from goo.app.gif import SIZE, export_gif

        check_output(gif, ".gif")
        with Progress() as progress:
            notice = export_gif(recorded, gif, start or 0.0, end, size or SIZE, partial(progress.show, gif.name))
            if notice and not as_json:
                progress.note(notice)
    if as_json:
        _print_final_state(recorded)
    elif not gif:
        from goo.app.main import open_replay

        open_replay(recorded)


def _print_final_state(recorded: Replay) -> None:
    playback = Playback(recorded)
    with Progress() as progress:
        while not playback.finished:
            playback.tick()
            progress.show(f"{playback.game.time:.1f} s", playback.now.tick / max(playback.last_tick, 1))
        progress.emit(json.dumps(playback.game.report() | {"snapped": playback.snapped}))
        if playback.notice:
            progress.note(playback.notice)
