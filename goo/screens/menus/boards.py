"""How each sort of page of the map lays out its cards."""

import math
from collections.abc import Callable, Sequence

from goo.game.rewards import rewards
from goo.geometry import Point
from goo.graphics.canvas import Canvas, Rect, fade
from goo.screens.common.rewards import RewardTrack
from goo.screens.menus.cards import ASPECT, PLATE, RIM, Card, along, draw_ball, draw_planned_strand, draw_strand
from goo.screens.menus.pages import PLACES
from goo.storage.progress import Progress
from goo.ui import Size, Spring, Widget, style

WIDEST_CARD = 280.0
CLIMBER_COLORS = (style.LEAF, style.SKY, style.AMBER)


def _card_size(width: float, height: float) -> tuple[float, float]:
    """The largest card that fits."""
    width = min(width, (height - RIM - PLATE) * ASPECT + 2 * RIM)
    return width, (width - 2 * RIM) / ASPECT + RIM + PLATE


class Board(Widget):
    """Cards in rows of three."""

    button_size = 37.0
    art: Rect | None = None  # where the chapter's art must be, to lie under the cards

    def __init__(self, cards: Sequence[Card], watched: Callable[[], Point]) -> None:
        super().__init__([widget for card in cards for widget in (card, *card.buttons)])
        self.cards = list(cards)
        self.grows = True
        self._watched = watched
        self._arrival = Spring()
        self._age = 0.0

    def _places(self, rect: Rect) -> list[Rect]:
        width, height = _card_size(min(rect.width / 3 - 30, WIDEST_CARD), rect.height / 2 - 22)
        across, down = min(len(self.cards), 3), math.ceil(len(self.cards) / 3)
        block = rect.place(across * (width + 36) - 36, down * (height + 26) - 26)
        return [
            Rect(block.x + index % 3 * (width + 36), block.y + index // 3 * (height + 26), width, height)
            for index in range(len(self.cards))
        ]

    def measure(self, canvas: Canvas, room: Size) -> Size:
        return room

    def arrange(self, canvas: Canvas, rect: Rect) -> None:
        self.rect = rect
        for card, place in zip(self.cards, self._places(rect), strict=True):
            card.arrange(canvas, place)
            for order, button in enumerate(button for button in card.buttons if button in self.shown):
                size = self.button_size
                button.arrange(
                    canvas, Rect.around(place.right - size / 3 - (size + 5) * order, place.y + size / 3, size, size)
                )

    def update(self, dt: float) -> None:
        super().update(dt)
        self._arrival.follow(1.0, dt)
        self._age += 0.0 if Spring.calm else dt

    def draw(self, canvas: Canvas) -> None:
        with canvas.faded(self._arrival.value * 2, dy=(1 - self._arrival.value) * 36):
            self._draw_behind(canvas)
            super().draw(canvas)

    def draw_ground(self, canvas: Canvas) -> None:
        """What lies on the backdrop, under every widget."""

    def _draw_behind(self, canvas: Canvas) -> None: ...


class Bridge(Board):
    """A chapter as a truss whose nodes are its levels. Winning one builds the strands that lead on from it."""

    def _places(self, rect: Rect) -> list[Rect]:
        width, height = _card_size(min(rect.width / 4.6, WIDEST_CARD), rect.height / 2 - 24)
        step = min((rect.width - width) / (PLACES - 1), width * 0.8)
        rise = min(rect.height - height - 16, height * 1.5) / 2
        x, y = rect.centre
        return [
            Rect.around(x + (index - (len(self.cards) - 1) / 2) * step, y + rise * (-1) ** index, width, height)
            for index in range(len(self.cards))
        ]

    def _draw_behind(self, canvas: Canvas) -> None:
        links = [(index, index + reach) for reach in (2, 1) for index in range(len(self.cards) - reach)]
        for first, second in links:
            start, end = _strand_ends(self.cards[first].rect, self.cards[second].rect)
            sag = 7 + 2.5 * math.sin(self._age * 1.7 + first * 2) if second - first == 2 else 0.0
            if self.cards[second - 1].won and (second - first == 1 or self.cards[first].won):
                draw_strand(canvas, start, end, self.cards[first].rect.width * 0.17, sag)
                if second - first == 2:
                    x, y = along(start, end, 0.5 + 0.24 * math.sin(self._age * 0.6 + first * 2.4), sag)[0]
                    draw_ball(canvas, (x, y - 7), 13, self._watched(), CLIMBER_COLORS[first % 3])
            elif second - first == 1:
                draw_planned_strand(canvas, start, end)


def _strand_ends(first: Rect, second: Rect) -> tuple[Point, Point]:
    """The ends of a strand between two cards, just inside their edges."""
    if first.y == second.y:
        return (first.right - 8, first.centre[1]), (second.x + 8, second.centre[1])
    side = math.copysign(first.height / 2 - 8, second.y - first.y)
    lean = (second.x - first.x) * 0.3
    return (first.centre[0] + lean, first.centre[1] + side), (second.centre[0] - lean, second.centre[1] - side)


class TowerBoard(Board):
    """The endless tower's card, between the goo that has been saved for it and a tower as tall as the record, over
    the rewards that are earned and to come.
    """

    MOST_DRAWN = 36  # balls in the heap
    METRES_A_ROW = 3.0

    def __init__(self, cards: Sequence[Card], watched: Callable[[], Point], progress: Progress) -> None:
        super().__init__(cards, watched)
        self._progress = progress
        by_marks = [reward for reward in rewards() if reward.marks]
        by_medals = [reward for reward in rewards() if not reward.marks]
        self._tracks = [RewardTrack(each, progress.held) for each in (by_medals, by_marks)]
        self.children += self._tracks

    @property
    def text(self) -> str:
        return ", ".join(" ".join(words) for words in self._figures())

    def _figures(self) -> tuple[tuple[str, str], tuple[str, str]]:
        return (str(self._progress.surplus), "goo saved"), (f"{self._progress.height:.1f} m", "record")

    def _places(self, rect: Rect) -> list[Rect]:
        above = rect._replace(height=rect.height - self._shelf.height - 12)
        return [above.place(*_card_size(min(rect.width * 0.4, 420), above.height - 16))]

    @property
    def _shelf(self) -> Rect:
        """Where the rewards are shown."""
        return self.rect.place(min(self.rect.width, 960), 116 if self.rect.height > 420 else 92, down=1)

    def arrange(self, canvas: Canvas, rect: Rect) -> None:
        super().arrange(canvas, rect)
        x, y, width, height = self._shelf.inset(26, 6)
        for row, track in enumerate(self._tracks):
            track.arrange(canvas, Rect(x, y + row * height / 2, width, height / 2))

    def _draw_behind(self, canvas: Canvas) -> None:
        style.draw_glass(canvas, self._shelf, 28)
        card = self.cards[0].rect
        width = min(card.x - self.rect.x - 20, 250)
        left, right = (Rect(x, card.y, width, card.height) for x in (card.x - 20 - width, card.right + 20))
        for panel, (figure, words) in zip((left, right), self._figures(), strict=True):
            style.draw_paper(canvas, panel, radius=28)
            canvas.text(figure, panel.centre[0], panel.bottom - 56, 32, style.INK, align="centre", bold=True)
            canvas.text(words, panel.centre[0], panel.bottom - 26, 17, style.FAINT, align="centre")
            canvas.line((panel.x + 26, panel.bottom - 86), (panel.right - 26, panel.bottom - 86), style.SAND, 7)
        self._draw_heap(canvas, Rect(left.x + 28, left.y + 20, width - 56, left.height - 109))
        self._draw_tower(canvas, Rect(right.x, right.y + 20, width, right.height - 109))

    def _draw_heap(self, canvas: Canvas, room: Rect) -> None:
        count = min(self._progress.surplus, self.MOST_DRAWN)
        if not count:
            hint = "Goo that a pipe did not need ends up here."
            canvas.paragraph(hint, room.place(room.width, 70), 16, style.FAINT, align="centre")
            return
        base = math.ceil((math.sqrt(8 * count + 1) - 1) / 2)
        radius = min(room.width / base / 2, room.height / base / 1.8, 22)
        places = [(column - (base - row - 1) / 2, row) for row in range(base) for column in range(base - row)]
        for across, row in places[:count]:
            at = room.centre[0] + across * 2 * radius, room.bottom - radius * (1 + 1.72 * row)
            draw_ball(canvas, at, radius, self._watched())

    def _draw_tower(self, canvas: Canvas, room: Rect) -> None:
        count = 3 + min(int(self._progress.height / self.METRES_A_ROW), 9)
        rise = min((room.height - 44) / (count - 1), 30)
        x, half = room.centre[0], min(rise * 1.1, 30)
        sway = math.sin(self._age * 1.2) * 0.09
        nodes = [
            (x + half * (-1) ** row + sway * row**2, room.bottom - 8 - rise * row * (row > 1)) for row in range(count)
        ]
        for row, node in enumerate(nodes):
            for below in nodes[max(row - 2, 0) : row]:
                draw_strand(canvas, below, node, half * 0.5)
        top_x, top_y = nodes[-1]
        canvas.icon("flag", top_x + 9, top_y - 21, 34, style.CORAL if self._progress.height else fade(style.FAINT, 0.5))
        for node in nodes:
            draw_ball(canvas, node, max(half * 0.36, 5), self._watched() if node is nodes[-1] else None)
