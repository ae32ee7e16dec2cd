"""Playing the draft, and keeping a win as its solution."""

import time
from collections.abc import Callable, Generator
from pathlib import Path

from goo.errors import GooError
from goo.files import why
from goo.game.history.recording import Replay
from goo.game.session import Session
from goo.screens.common.session_screen import SessionScreen
from goo.screens.editor import toolbox
from goo.screens.editor.solution import find_solution
from goo.screens.services import Services
from goo.storage.level_file import write_solution
from goo.ui import Button, Dialog, Label, Panel, Row, keys, style

_WORK_A_FRAME = 0.04  # seconds


class TrialScreen(SessionScreen):
    """Plays the draft over the editor. Nothing is saved, and the draft is not changed."""

    def __init__(self, services: Services, session: Session, keep_solution: Callable[[Replay], object]) -> None:
        super().__init__(services, session)
        self._draft_level, self._keep_solution = session.game.level, keep_solution
        self.shortcuts |= {toolbox.PLAY: services.navigator.back, keys.EDIT: services.navigator.back}
        self.add_instrument(keys.PLOTS, self.make_instruments)
        back = Button("Edit", self.navigator.back, icon="edit", flat=True)
        self.hud.top_right.children[-1] = back.having(tip="Back to the editor", tip_key="F5")
        keep = Button("Save as the solution", self._keep, icon="save", primary=True, size=16)
        won = Panel(Row(Label("It can be won!", bold=True), keep, gap=14), padding=12)
        self.hud.notices.children.append(
            won.having(visible=lambda: self.game.won and self.game.level is self._draft_level)
        )

    def _keep(self) -> None:
        if self.session.tuned:
            raise GooError("This win used tuning that the level does not invite, so it is no solution.")
        replay = self.session.replay()
        self.navigator.back()
        self._keep_solution(replay)


class SolutionDialog(Dialog):
    """Turns a win into a script beside the level, a little at each frame. Closing it gives up."""

    def __init__(self, services: Services, replay: Replay, level_file: Path) -> None:
        self._doing = "Starting"
        super().__init__("Saving the solution", Label(lambda: f"{self._doing}…", align="centre"))
        note = "Your moves become a script, which must win by itself under both steppers."
        self.add(Label(note, style.SMALL, style.FAINT, align="centre"), Row(self.button("Cancel")))
        self._services, self._level_file = services, level_file
        self._work: Generator[str, None, str] = find_solution(replay)

    def update(self, dt: float) -> None:
        super().update(dt)
        deadline = time.perf_counter() + _WORK_A_FRAME
        try:
            while time.perf_counter() < deadline:
                self._doing = next(self._work)
        except StopIteration as done:
            self.close()
            self._write(done.value.encode())
        except GooError:
            self.close()
            raise

    def _write(self, script: bytes) -> None:
        try:
            words = write_solution(self._level_file, script, "Saved the solution as")
        except OSError as error:
            raise GooError(f"Could not save the solution beside {self._level_file}: {why(error)}.") from None
        self._services.sound.play("medal")
        self._services.toasts.add(words, topic="solution")
