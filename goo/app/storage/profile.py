"""Everything that is kept for the player, behind one object."""

import time
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from dataclasses import asdict, dataclass, replace
from pathlib import Path
from typing import Any
from weakref import WeakKeyDictionary

from goo.app.storage import folders
from goo.app.storage.identity import is_endless, plays_alike, record_key
from goo.app.storage.kept_file import Document, KeptFile, Messages
from goo.app.storage.progress import Progress, Record, Result
from goo.app.storage.saved_games import Journal, SavedGames, load_reading
from goo.app.storage.settings import Settings
from goo.game.endless import endless_level
from goo.game.game import Game
from goo.game.past.plain import expect_list
from goo.game.past.recording import Replay
from goo.game.past.replay import SUFFIX, Reading, head_bytes, tail_bytes
from goo.game.session import Session
from goo.level.model import Level

AUTOSAVE_SECONDS = 2.0
CONSOLE_LINES = 500


@dataclass
class _Saving:
    journal: Journal
    revision: int = -1  # the session's, when it was last saved


class Profile:
    """Change `settings` or append to `console_history`, then `save`. What fails to be saved is tried again."""

    def __init__(self, folder: Path | None = None) -> None:
        self.folder = folder or folders.data_folder()
        self.cache_folder = folder / "cache" if folder else folders.cache_folder()
        self.levels_folder = self.folder / "levels"
        self.replays_folder = self.folder / "replays"
        self.messages = Messages()

        self._settings_file = self._document("settings.json", "Your settings", Settings.from_json)
        self._progress_file = self._document("progress.json", "Your progress", Progress.from_json)
        self._console_file = self._document("console.json", "The console's history", _lines)
        self.settings = Settings.from_json(self._settings_file.read() or {})
        self.progress = Progress.from_json(self._progress_file.read() or {})
        self.console_history = _lines(self._console_file.read() or {})
        self._saved_settings = replace(self.settings)
        self._saved_progress = replace(self.progress)
        self._saved_lines = list(self.console_history)

        self._games = SavedGames(self.folder / "saves", self.messages)
        self._saving: WeakKeyDictionary[Session, _Saving] = WeakKeyDictionary()
        self._attempts: WeakKeyDictionary[Game, tuple[str, Record]] = WeakKeyDictionary()
        self._unsaved_replays: dict[str, Replay] = {}
        self._writer = ThreadPoolExecutor(1, "autosave")  # a slow disk must not stall a frame
        self._writing: Future[None] | None = None
        self._last_autosave = time.monotonic()

    def save(self) -> bool:
        """Write the settings, progress and console history, where they have changed. False if any of it failed."""
        return all([self.save_settings(), self.save_progress(), self.save_console_history()])

    def save_settings(self) -> bool:
        now, before = asdict(self.settings), asdict(self._saved_settings)
        changes = {name: value for name, value in now.items() if value != before[name]}
        if changes and not self._settings_file.update(lambda stored: now | stored | changes):
            return False
        self._saved_settings = replace(self.settings)
        return True

    def save_progress(self) -> bool:
        def merge(stored: dict[str, Any]) -> dict[str, Any]:
            self.progress.absorb(Progress.from_json(stored))
            return self.progress.onto_json(stored)

        if self.progress != self._saved_progress and not self._progress_file.update(merge):
            return False
        self._saved_progress = replace(self.progress, levels=dict(self.progress.levels))
        return True

    def save_console_history(self) -> bool:
        new = _added(self._saved_lines, self.console_history)
        if new and not self._console_file.update(lambda old: old | {"lines": (_lines(old) + new)[-CONSOLE_LINES:]}):
            return False
        self._saved_lines = list(self.console_history)
        return True

    def record_result(self, session: Session) -> Result | None:
        """Keep what the attempt has earned so far, and its replay if that is the best. None until it is won.

        It may be called again and again, as more goo is collected after the win.
        """
        game = session.game
        unfair = "tuned" if session.tuned else "assisted" if session.assisted else None
        if not unfair and game.height > self.progress.height and is_endless(game.level):
            self.progress.height = float(game.height)
            self.save_progress()
        if not game.won:
            return None
        if game not in self._attempts:
            key = record_key(game.level)
            self._attempts[game] = key, self.progress[key]
        key, before = self._attempts[game]
        score = game.score
        rank = (not unfair, 0 if unfair else len(score.medals), score.balls, -score.moves, -score.time)
        run = Record(won=True, rank=tuple(float(part) for part in rank))
        if not unfair:
            run = Record(True, score.medals, int(score.balls), int(score.moves), score.time, score.surplus, run.rank)
        improved = run.rank > self.progress[key].rank
        self.progress.absorb(Progress({key: run}))
        self.save_progress()
        if improved and run.rank == self.progress[key].rank:  # saving brings in what another copy of the game did
            self._unsaved_replays[key] = session.replay()
            self._writing = self._writer.submit(self._write_best_replays)
        return Result(run, before, unfair)

    def best_replay(self, level: str | Level) -> Path | None:
        """The file of the best win at a level, or at the bundled level of that name."""
        self.wait()
        file = self._replay_file(level if isinstance(level, str) else record_key(level))
        if not any(copy.exists() for copy in file.copies) or file.read() is None:
            return None
        return next(copy for copy in file.copies if copy.exists())

    def autosave(self, session: Session) -> None:
        """Call every frame. Every two seconds it saves, in the background, all that has changed."""
        if time.monotonic() - self._last_autosave >= AUTOSAVE_SECONDS and (not self._writing or self._writing.done()):
            self._start_saving(session)

    def save_game(self, session: Session) -> bool:
        """Save now and wait for it, as when leaving a level or quitting. False if the game could not be saved."""
        self._start_saving(session)
        self.wait()
        return self._saving[session].revision == session.revision

    def with_saved_goo(self, level: Level) -> Level:
        """The level as this player gets it: the endless tower has all the goo that they have saved."""
        return endless_level(self.progress.surplus) if is_endless(level) else level

    def unfinished(self) -> str | None:
        """The title of the level that was left unfinished last."""
        self.wait()
        found = self._games.find(None)
        return found[1].replay.level.name if found else None

    def has_tower_at(self, level: Level) -> bool:
        """Whether `resume` would bring back a game at this level."""
        self.wait()
        found = self._games.find(level)
        return found is not None and _same(level, found[1].replay.level)

    def resume(self, level: Level | None = None) -> Session | None:
        """The game that was left unfinished at this level, or with no level the latest. It is paused."""
        self.wait()
        found = self._games.find(level)
        if found is None:
            return None
        if level is not None and not _same(level, found[1].replay.level):
            self.messages.tell(
                "This level has changed since you left it, so it starts afresh. "
                f"Until your first move, the old game is at {found[0].path}."
            )
            return None
        session, journal = self._games.resume(*found)
        self._saving[session] = _Saving(journal)
        return session

    def wait(self) -> None:
        """Until the background writing is done."""
        writing, self._writing = self._writing, None
        if writing:
            writing.result()

    def close(self) -> None:
        self.save()
        self.wait()
        self._write_best_replays()

    def _start_saving(self, session: Session) -> None:
        self.wait()
        self._last_autosave = time.monotonic()
        if session not in self._saving or self._saving[session].journal.level is not session.game.level:
            self._saving[session] = _Saving(self._games.journal(session.game.level))
        saving = self._saving[session]
        if saving.revision != session.revision:
            self.record_result(session)
            replay = replace(session.replay(with_future=True), fatal=None)
            self._writing = self._writer.submit(self._write_game, saving, replay, session.revision)
        self.save()

    def _write_game(self, saving: _Saving, replay: Replay, revision: int) -> None:
        if saving.journal.save(replay):
            saving.revision = revision
        self._write_best_replays()

    def _write_best_replays(self) -> None:
        for key, replay in list(self._unsaved_replays.items()):
            if self._write_best_replay(key, replay) and self._unsaved_replays[key] is replay:
                del self._unsaved_replays[key]

    def _write_best_replay(self, key: str, replay: Replay) -> bool:
        return self._replay_file(key).replace(lambda _: [head_bytes(replay), *tail_bytes(replay)])

    def _replay_file(self, key: str) -> KeptFile[Reading]:
        return KeptFile(self.replays_folder / f"{key}{SUFFIX}", "Your best replay", load_reading, self.messages)

    def _document(self, name: str, what: str, check: Callable[[dict[str, Any]], object]) -> Document:
        return Document(self.folder / name, what, check, self.messages)


def _lines(stored: dict[str, Any]) -> list[str]:
    return expect_list(str, stored.get("lines", []), "lines")


def _added(before: list[str], now: list[str]) -> list[str]:
    """The lines at the end of `now` that are new, even if old ones have been dropped from it."""
    remaining = iter(before)
    kept = next((index for index, line in enumerate(now) if line not in remaining), len(now))
    return now[kept:]


def _same(level: Level, saved: Level) -> bool:
    """The endless tower stays the same level as the goo for it grows."""
    return plays_alike(level, saved) or (is_endless(level) and is_endless(saved))
