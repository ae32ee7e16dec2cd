"""Can it be won? The search in the editor, the showing of its answer, and keeping that as the solution."""

import math
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from pathlib import Path
from random import getrandbits

from goo.console.script import parse_script
from goo.console.solutions import medal_scripts
from goo.errors import GooError
from goo.files import failing_as
from goo.game.session import Session
from goo.level.catalog import solution_for
from goo.level.model import Level, Marks
from goo.level.named_files import root_of
from goo.numerals import format_number
from goo.packs.library import is_installed
from goo.screens.common.notices import Notice, small_button
from goo.screens.common.session_screen import SessionScreen
from goo.screens.editor import toolbox
from goo.screens.editor.document import LevelDocument
from goo.screens.editor.draft import Draft
from goo.screens.screen import Screen
from goo.screens.services import Services
from goo.solver.explanation import marks, shortfall, standing
from goo.solver.pool import Solver
from goo.solver.reports import Problem, Report, Solution
from goo.storage.level_file import write_solution
from goo.ui import Button, Dialog, Label, ProgressBar, Row, keys, style

LIMIT, LONGER_LIMIT = 60.0, 300.0  # seconds


class SearchDialog(Dialog):
    """Closing it ends the search."""

    def __init__(self, level: Level, limit: float, then: Callable[[Report], object]) -> None:
        self._then = then
        self.solver = solver = Solver(Problem(level), limit, getrandbits(32), background=True)
        self._standing = Label("", 16, align="centre").having(height=44)
        note = f"It builds at a hand's speed, for up to {format_number(limit)} s. A win must hold under both steppers."
        bar, small_print = ProgressBar(lambda: solver.elapsed / limit), Label(note, style.SMALL, style.FAINT)
        small_print.align = "centre"
        super().__init__(toolbox.SOLVE.label, bar, self._standing, small_print, Row(self.button("Cancel")), width=520)

    def update(self, dt: float) -> None:
        super().update(dt)
        if self.closed:
            return
        if self.solver.done:
            self.close()  # first, since a lost worker makes `report` raise
            self._then(self.solver.report)
        else:
            self._standing.text = f"{standing(self.solver.report).capitalize()}…"

    def close(self) -> None:
        super().close()
        self.solver.cancel()


class AnswerScreen(SessionScreen):
    """Plays what the search found, over the editor. `keep` is told whether to set the medals too."""

    def __init__(self, services: Services, level: Level, solution: Solution, keep: Callable[[bool], object]) -> None:
        super().__init__(services, Session(level))
        self._level_solved, self._solution, self._keep = level, solution, keep
        self.shortcuts |= {toolbox.PLAY: self.navigator.back, keys.EDIT: self.navigator.back}
        back = Button("Edit", self.navigator.back, icon="edit", flat=True)
        self.hud.top_right.children[-1] = back.having(tip="Back to the editor", tip_key="F5")
        medals = small_button("Keep, and set the medals", partial(self._accept, True), "star", primary=True)
        alone = small_button("Keep as the solution", partial(self._accept, False), "save")
        notice = Notice("check", "It can be won!", f"{marks(solution)}.", medals, alone, color=style.PLUM)
        self._notice = notice
        self.view.introduce(travel=False)
        self.catch_up()
        self._play()

    def on_level(self, before: Level | None) -> None:
        super().on_level(before)
        self.hud.side.children.insert(0, self._notice)  # at the side, where it hides least of the building

    def retry(self, level: Level | None = None) -> None:
        """Play the answer again."""
        self.use_session(Session(self._level_solved))
        self._play()

    def _play(self) -> None:
        self.shell.start(parse_script(self._solution.script), is_solution=True)

    def _accept(self, medals: bool) -> None:
        self.navigator.back()
        self._keep(medals)


class Solving:
    def __init__(self, screen: Screen, draft: Draft, document: LevelDocument) -> None:
        self._screen, self._draft, self._document = screen, draft, document

    def search(self, longer: bool = False) -> None:
        level, limit = self._draft.located(self._draft.settled), LONGER_LIMIT if longer else LIMIT
        if not level.goals:
            raise GooError("The level has no goal, so there is nothing to win.")
        self._screen.open(SearchDialog(level, limit, partial(self._tell, level, limit)))

    def _tell(self, level: Level, limit: float, report: Report) -> None:
        if not report.solution:
            near = shortfall(report) if report.tried else "The search had not begun."
            words = f"None in {format_number(limit)} s, which does not prove that there is none. {near}"
            self._screen.ask("No win found", words, ("Close", None), ("Search longer", partial(self.search, True)))
        elif self._is_current(level):
            keep = partial(self._keep, level, report.solution)
            self._screen.navigator.open_answer(level, report.solution, keep)

    def _is_current(self, level: Level) -> bool:
        """The file may have been changed on disk meanwhile, and read again."""
        if not (current := self._draft.located(self._draft.settled) == level):
            self._screen.toasts.add("The level has changed since the search began. Ask again.", error=True)
        return current

    def _keep(self, level: Level, solution: Solution, medals: bool) -> None:
        document, path = self._document, self._document.file.path
        if not self._is_current(level):
            return
        # An installed pack's level is never changed, but it may be given a solution.
        in_place = not document.file.needs_a_name or (path is not None and is_installed(root_of(path)))
        if in_place and document.file.saved and not (document.unsaved or document.file.changed_on_disk):
            self._ask_to_replace(solution, medals)
        else:
            document.save(partial(self._ask_to_replace, solution, medals))

    def _ask_to_replace(self, solution: Solution, medals: bool) -> None:
        path = self._document.file.path
        assert path
        write = partial(self._write, path, solution, medals)
        if old := solution_for(path):
            words = f"The level has a solution, {old.name}. If you replace it, a backup is kept beside it."
            self._screen.ask("Replace the solution?", words, ("Replace it", write), ("Keep the old one", None))
        else:
            write()

    def _write(self, path: Path, solution: Solution, medals: bool) -> None:
        with failing_as(f"Could not save the solution beside {path}"):
            words = write_solution(path, solution.script.encode(), "Saved the solution as")
        if others := [script.name for script in medal_scripts(solution_for(path) or path).values()]:
            words += f" From before, and perhaps out of date: {', '.join(others)}."
        self._screen.sound.play("medal")
        self._screen.toasts.add(words, topic="solution")
        if medals:
            self._set_medals(solution)

    def _set_medals(self, solution: Solution) -> None:
        level, seconds = self._draft.settled, math.ceil(solution.time)
        earned = Marks(balls=solution.balls, moves=solution.moves, time=float(seconds))
        medals = replace(level.medals, balls=earned.balls, moves=earned.moves, time=earned.time)
        words = f"The medals are now {earned.balls} balls, {earned.moves} moves and {seconds} s."
        if medals.master != Marks() and not medals.master.all_met(solution.balls, solution.moves, solution.time):
            medals, words = replace(medals, master=earned), f"{words} So is the master's mark, which it did not meet."
        self._draft.change(replace(level, medals=medals))
        self._document.save(partial(self._screen.toasts.add, words, topic="medals"))
