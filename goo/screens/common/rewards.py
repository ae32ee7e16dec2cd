"""The endless tower's rewards as the screens show them."""

from goo.game.rewards import Reward, Tally, earned, next_reward
from goo.graphics.canvas import Canvas, Rect, fade, mix, rgb
from goo.level.kinds import built_in_kinds
from goo.ui import Widget, style


def _count(reward: Reward, count: int, more: str = "") -> str:
    noun = "master's mark" if reward.marks else "medal"
    return f"{count} {more}{noun}{'s' * (count != 1)}"


def promise(held: Tally) -> str:
    """
    >>> promise(Tally(5))
    '1 more medal brings three balloons to the tower.'
    """
    if not (reward := next_reward(held)):
        return ""
    lacking = reward.lacking(held)
    return f"{_count(reward, lacking, 'more ')} bring{'s' * (lacking == 1)} {reward.name} to the tower."


def news(before: Tally, now: Tally) -> str:
    """What has just been earned, or else what comes next."""
    if names := [reward.name for reward in earned(now) if reward.lacking(before)]:
        return f"New at the tower: {' and '.join(names)}!"
    return promise(now)


class RewardTrack(Widget):
    """The rewards of medals or those of marks, as beads on a strand that fills as they are earned."""

    def __init__(self, rewards: list[Reward], held: Tally) -> None:
        super().__init__()
        self._held, self._next = held, next((reward for reward in rewards if reward.lacking(held)), None)
        self.children = [_Bead(reward, held, reward is self._next) for reward in rewards]
        self.name = _count(rewards[0], held.marks if rewards[0].marks else held.medals)
        self.text = "All earned!"
        if self._next:
            self.text = f"{self._next.lacking(held)} more for {self._next.name}"
        self._earned = sum(not reward.lacking(held) for reward in rewards)

    def arrange(self, canvas: Canvas, rect: Rect) -> None:
        self.rect, words = rect, min(rect.width * 0.36, 270)
        step = (rect.width - words) / len(self.children)
        size = min(rect.height - 4, step - 2, 40)
        for place, bead in enumerate(self.children):
            bead.arrange(canvas, Rect.around(rect.x + words + step * (place + 0.5), rect.centre[1], size, size))

    def draw(self, canvas: Canvas) -> None:
        beads, y = [bead.rect.centre for bead in self.children], self.rect.centre[1]
        room = self.children[0].rect.x - self.rect.x - 6
        canvas.text(self.name, self.rect.x, y - 10, 17, style.AMBER, bold=True)
        canvas.text(canvas.shorten(self.text, room, 14), self.rect.x, y + 10, 14, style.PAPER)
        canvas.line(beads[0], beads[-1], style.PLUM, 6)
        if self._earned > 1:
            canvas.line(beads[0], beads[self._earned - 1], style.AMBER, 6)
        super().draw(canvas)


class _Bead(Widget):
    def __init__(self, reward: Reward, held: Tally, is_next: bool) -> None:
        super().__init__()
        self._reward, self._earned, self._is_next = reward, not reward.lacking(held), is_next
        self._kind = next((kind for kind in built_in_kinds() if kind.name in reward.goo), None)
        self.tip = f"{reward.name.capitalize()}, for {_count(reward, reward.medals or reward.marks)}"

    def draw(self, canvas: Canvas) -> None:
        (x, y), size = self.rect.centre, self.rect.width
        if self._earned:
            style.draw_goo(canvas, self.rect, style.PAPER, wobble=0.0)
        else:
            canvas.disc(x, y, size / 2, mix(style.INK, style.PLUM, 0.8))
        if self._is_next:
            canvas.ring(x, y, size / 2, style.AMBER, 3)
        if not (self._earned or self._is_next):
            count = str(self._reward.medals or self._reward.marks)
            canvas.text(count, x, y, size * 0.38, fade(style.PAPER, 0.6), align="centre", bold=True)
        elif self._kind:
            canvas.icon(f"look-{self._kind.look}", x, y, size * 0.66, rgb(self._kind.color), outline=style.INK)
        else:
            canvas.icon("eye", x, y, size * 0.6, style.PLUM if self._earned else style.PAPER)
