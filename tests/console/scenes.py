"""A small level of the tests' own, and a shell to type at."""

from goo.console.shell import Shell
from goo.game.session import Session
from goo.level.reader import parse_level

YARD = """\
name: Yard
bounds: [-8, -2, 8, 9]
physics: {springkf: 25}
tuning: {springk: [1000, 8000]}
terrain:
  - polygon: [[-8, -2], [8, -2], [8, 0], [-8, 0]]
balls:
  - {id: left, at: [-0.6, 0.15]}
  - {id: right, at: [0.6, 0.15]}
  - {id: top, at: [0, 1.15]}
  - {at: [-1.5, 0.15], count: 5}
strands: [[left, right], [left, top], [right, top]]
goal: {pipe: [0.55, 2.4], collect: 1}
medals: {balls: 1, moves: 2, time: 30}
"""

SOLUTION = """\
place 1.1 0 from top as side
place 0.55 0.95 from top
wait until won 30
"""

FALLING = "physics: {drag: 0}\nballs: [{id: marble, kind: marble, at: [0, 0]}]\n"


class Console:
    """Drives a shell as the window does, and keeps what it says."""

    def __init__(self, level=YARD, overrides=None):
        self.session = Session(parse_level(level), overrides)
        self.said, self.errors = [], []
        self.shell = Shell(self.session, lambda line, is_error: (self.errors if is_error else self.said).append(line))

    @property
    def game(self):
        return self.session.game

    def type(self, line):
        self.said.clear()
        self.errors.clear()
        self.shell.submit(line)
        return "\n".join(self.said)

    def refusal(self, line):
        self.type(line)
        self.finish()
        assert len(self.errors) == 1, self.errors
        return self.errors[0]

    def frames(self, count):
        for _ in range(count):
            if not self.session.paused:
                self.session.tick(self.shell.actions())

    def finish(self):
        for _ in range(3600):
            actions = self.shell.actions()
            if not self.shell.busy:
                return
            self.session.tick(actions)
        raise AssertionError("the script never ended")

    def run(self, line):
        self.type(line)
        self.finish()
        assert not self.errors
