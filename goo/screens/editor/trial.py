"""Playing the draft, and keeping a win as its solution."""

from collections.abc import Callable, Generator
from functools import partial
from pathlib import Path

from goo.errors import GooError
from goo.files import failing_as
from goo.game.history.recording import Replay
from goo.game.session import Session
from goo.screens.common.dialogs import WorkDialog
from goo.screens.common.instruments.panel import Instruments
from goo.screens.common.session_screen import SessionScreen
from goo.screens.editor import toolbox
from goo.screens.editor.solution import find_solution
from goo.screens.services import Services
from goo.storage.level_file import write_solution
from goo.ui import Button, Dialog, Label, Panel, Row, keys, style


class TrialScreen(SessionScreen):
    """Plays the draft over the editor. Nothing is saved, and the draft is not changed."""

    def __init__(self, services: Services, session: Session, keep_solution: Callable[[Replay], object]) -> None:
        super().__init__(services, session)
        self._draft_level, self._keep_solution = session.game.level, keep_solution
        self.shortcuts |= {toolbox.PLAY: services.navigator.back, keys.EDIT: services.navigator.back}
        self.view.introduce(travel=False)
        self.add_instrument(keys.PLOTS, partial(Instruments, self))
        back = Button("Edit", self.navigator.back, icon="edit", flat=True)
        self.hud.top_right.children[-1] = back.having(tip="Back to the editor", tip_key="F5")
        keep = Button("Save as the solution", self._keep, icon="save", primary=True, size=16)
        won = Panel(Row(Label("It can be won!", bold=True), keep, gap=14), padding=12)
        won.visible = lambda: self.game.won and self.game.level is self._draft_level
        self.hud.notices.children.append(won)

    def _keep(self) -> None:
        if self.session.tuned:
            raise GooError("This win used tuning that the level does not invite, so it is no solution.")
        replay = self.session.replay()
        self.navigator.back()
        self._keep_solution(replay)


def solution_dialog(services: Services, replay: Replay, level_file: Path) -> Dialog:
    """Turns a win into a script beside the level."""
    doing = Label("Starting…", align="centre")

    def work() -> Generator[None, None, None]:
        search = find_solution(replay)
        try:
            while True:
                doing.text = f"{next(search)}…"
                yield
        except StopIteration as done:
            script = done.value.encode()
        with failing_as(f"Could not save the solution beside {level_file}"):
            words = write_solution(level_file, script, "Saved the solution as")
        services.sound.play("medal")
        services.toasts.add(words, topic="solution")

    note = "Your moves become a script, which must win by itself under both steppers."
    return WorkDialog("Saving the solution", work(), doing, Label(note, style.SMALL, style.FAINT, align="centre"))
