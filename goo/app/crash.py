"""After an unexpected exception in the window: save the player's game, and write a report and a replay."""

import contextlib
import platform
import tempfile
import time
import traceback
from pathlib import Path

import numpy as np

from goo.files import write_atomically
from goo.game.history.replay import SUFFIX, write_replay
from goo.game.session import Session
from goo.storage import Profile
from goo.version import __version__


def handle_crash(error: BaseException, profile: Profile, session: Session | None) -> str:
    """Save the game, a replay and a report, and return what to tell the player.

    It never raises. The program is in an unknown state, so each step is tried whatever became of the others.
    """
    saved = False
    with contextlib.suppress(Exception):
        saved = session is not None and profile.save_game(session)
    with contextlib.suppress(Exception):
        profile.close()
    report = _write_report(error, profile)

    lines = [f"Goo ran into a bug: {type(error).__name__}: {str(error)[:200]}"]
    if saved:
        lines.append(f"Your game is saved in {profile.folder / 'saves'}.")
    elif session is not None:
        lines.append("Your game could not be saved just now; it goes on from the last save.")
    if report and session is not None:
        with contextlib.suppress(Exception):
            write_replay(session.replay(), replay := report.with_name(f"crash{SUFFIX}"))
            lines.append(f"A replay that leads up to the bug: {replay}")
    lines.append(f"What went wrong, for a bug report: {report}" if report else _report(error))
    return "\n".join(lines)


def _write_report(error: BaseException, profile: Profile) -> Path | None:
    for parent in (profile.folder / "crashes", None):
        with contextlib.suppress(OSError):
            if parent:
                parent.mkdir(parents=True, exist_ok=True)
            prefix = time.strftime("%Y-%m-%d-%H%M%S-" if parent else "goo-crash-%Y-%m-%d-")
            report = Path(tempfile.mkdtemp(prefix=prefix, dir=parent)) / "report.txt"
            write_atomically(report, _report(error).encode(errors="replace"))
            return report
    return None


def _report(error: BaseException) -> str:
    versions = f"Goo {__version__}, Python {platform.python_version()}, numpy {np.__version__}"
    return f"{versions}\n{platform.platform()}\n\n{''.join(traceback.format_exception(error))}"
