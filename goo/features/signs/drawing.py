import math
from dataclasses import dataclass
from functools import partial
from itertools import pairwise
from random import Random

from goo.features.signs.model import Sign
from goo.game.game import Game
from goo.geometry import Point
from goo.graphics.brush import Painting, Strokes, ink, placed, shaded, thinned
from goo.graphics.canvas import Canvas, retained, rgb
from goo.graphics.gl import Rows
from goo.level.extent import extent
from goo.render.feature_layer import Depth, DrawContext, FeatureLayer
from goo.render.hands import idle_pointer
from goo.render.hints import begin_writing, world_canvas
from goo.render.theme import Theme

LETTERS = 0.27  # metres tall
LEGIBLE, CLEAR_AS_DAY = 11.5, 17.0  # pixels, in a window 720 tall: what letters grow to, and under a pointer
MOST_GROWTH = 1.5  # except under a pointer
POST = 0.8  # metres from the ground to the board
MARGIN = 0.38  # above and below the text, in heights of a letter, like all of a board's measures
SPACING = 1.28
MOST_SHOWN = 30
FOLDED, UNFOLDS = "• • •", 0.7  # what a folded sign says, and the metres within which a pointer opens it
WOOD, BOARD = ink("#8a5a34"), ink("#efd3a0")
PAINT = rgb("#47281c")
_SET_AT = 20.0  # the size at which text is measured and wrapped, so that zooming never moves a word


@dataclass(frozen=True, eq=False)
class _Board:
    foot: Point
    when: str | None
    lines: tuple[str, ...]
    width: float
    height: float
    strokes: Rows  # with the middle of its lower edge at the origin


class SignLayer(FeatureLayer):
    subject = Sign

    def __init__(self, game: Game, theme: Theme) -> None:
        super().__init__(game, theme)
        self._bounds = extent(game.level)
        signs = game.level.all(Sign)
        self._boards = [_board(sign.changed(text=FOLDED) if sign.folded else sign) for sign in signs]
        self._unfolded = {shut: _board(sign) for shut, sign in zip(self._boards, signs, strict=True) if sign.folded}
        self._shown: list[tuple[_Board, float]] = []
        self._posts, self._planks = self.own(Strokes()), self.own(Strokes())
        self.passes = {Depth.POSTS: self._draw_posts, Depth.BOARDS: self._draw_boards}
        if self._unfolded:
            self._page = self.own(Strokes())
            self.passes[Depth.FOREGROUND] = self._draw_unfolded

    def _draw_posts(self, context: DrawContext) -> None:
        """It also settles which signs show, and how large."""
        view, options, pointer = context.view, context.options, idle_pointer(context.frame) or (math.inf, math.inf)
        left, bottom, right, top = view.visible
        metres = options.text_size * max(view.size[1] / 720, 0.8) / view.scale
        usual = min(max(LETTERS, LEGIBLE * metres), LETTERS * MOST_GROWTH * options.text_size)
        shown = []
        for board in self._boards if options.words else ():
            (x, y), half, height = board.foot, board.width * usual / 2, board.height * usual
            grown = round(context.frame.arrival(board.when), 1)  # in steps, since each size of text is set anew
            if grown and left - half < x < right + half and bottom - height - POST < y < top:
                gap = max(abs(pointer[0] - x) - half, abs(pointer[1] - y - POST - height / 2) - height / 2)
                letters = usual + max(CLEAR_AS_DAY * metres - usual, 0) * min(max(1 - 2 * gap, 0), 1)
                shown.append((board, letters * grown))
        if (shown := shown[:MOST_SHOWN]) != self._shown:
            self._shown, posts, planks = shown, Painting(), Painting()
            for board, letters in shown:
                middle = self._middle(board, letters)
                _posts(posts, board, letters, middle)
                planks.add(placed(board.strokes, (middle, board.foot[1] + POST), letters))
            self._posts.upload(posts.rows())
            self._planks.upload(planks.rows())
        self._posts.paint(view)

    def _draw_boards(self, context: DrawContext) -> None:
        view = context.view
        if not self._shown:
            return
        self._planks.paint(view)
        x, y = self._shown[0][0].foot
        canvas = _writing_about(context, (x, y))
        for board, letters in self._shown:
            top = board.foot[1] + POST + (board.height - MARGIN) * letters
            _write(canvas, board.lines, self._middle(board, letters) - x, y - top, letters, view.scale)
        canvas.flush()

    def _draw_unfolded(self, context: DrawContext) -> None:
        """In front of all else, and wholly in view."""
        view, pointer = context.view, idle_pointer(context.frame) or (math.inf, math.inf)
        for shut, letters in self._shown:
            x, y = shut.foot[0], shut.foot[1] + POST
            if (board := self._unfolded.get(shut)) and math.dist(pointer, (x, y + shut.height * letters / 2)) < UNFOLDS:
                left, bottom, right, top = view.visible
                letters = min(letters, 0.6 * (right - left) / board.width, 0.6 * (top - bottom) / board.height)
                half, height, edge = board.width * letters / 2, board.height * letters, 0.15 * (right - left)
                x = min(max(x, left + edge + half), right - edge - half)
                y = min(y, top - 0.15 * (top - bottom) - height)
                self._page.upload(placed(board.strokes, (x, y), letters))
                self._page.paint(view)
                canvas = _writing_about(context, (x, y))
                _write(canvas, board.lines, 0.0, MARGIN * letters - height, letters, view.scale)
                canvas.flush()
                return

    def _middle(self, board: _Board, letters: float) -> float:
        """A board that would stick out of the level hangs to one side of its post."""
        x, half = board.foot[0], board.width * letters / 2
        inside = min(max(x, self._bounds[0] + half + 0.15), self._bounds[2] - half - 0.15)
        return min(max(inside, x - 0.8 * half), x + 0.8 * half)


def _writing_about(context: DrawContext, origin: Point) -> Canvas:
    """Text is set about a fixed point and then shifted, so that the canvas can reuse it while the camera pans."""
    view, (x, y), (left, _, width, height) = context.view, origin, context.camera.viewport
    shift = left + width / 2 + (x - view.centre[0]) * view.scale, height / 2 - (y - view.centre[1]) * view.scale
    return begin_writing(context.camera, shift)


@retained
def _write(canvas: Canvas, lines: tuple[str, ...], x: float, y: float, letters: float, scale: float) -> None:
    for row, line in enumerate(lines):
        down = y + (row + 0.5) * SPACING * letters
        canvas.text(line, x * scale, down * scale, letters * scale, PAINT, align="centre", bold=True)


def _board(sign: Sign) -> _Board:
    canvas = world_canvas()
    wrap, narrowest = partial(canvas.wrap, sign.text, size=_SET_AT, bold=True), 6.0 * _SET_AT
    length = canvas.measure(sign.text.replace("\n", " "), _SET_AT, bold=True)
    room = max(math.sqrt(length * _SET_AT * 5.0), narrowest)
    lines = wrap(room)
    # The narrowest board with no more lines than that has lines of much the same length.
    while room > narrowest and len(tighter := wrap(room * 0.93)) == len(lines):
        room, lines = room * 0.93, tighter
    width = max(canvas.measure(line, _SET_AT, bold=True) for line in lines) / _SET_AT + 1.8
    height = len(lines) * SPACING + 2 * MARGIN
    return _Board(sign.at, sign.when, lines, width, height, _planks(len(lines), width / 2, height, Random(sign.text)))


def _planks(count: int, half: float, height: float, rng: Random) -> Rows:
    """One for each line of text."""
    painting = Painting()
    joints = [0.0, *(MARGIN + row * SPACING for row in range(1, count)), height]
    planks = [
        (-half + rng.gauss(0, 0.12), half + rng.gauss(0, 0.12), (low + high) / 2, (high - low) / 2)
        for low, high in pairwise(joints)
    ]
    for left, right, y, thick in planks:
        painting.stroke((left - 0.1, y - 0.03), (right + 0.1, y - 0.03), thick + 0.13, shaded(WOOD, 0.5), square=True)
    for left, right, y, thick in planks:
        face = shaded(BOARD, rng.uniform(0.94, 1.03))
        painting.stroke((left, y), (right, y), thick - 0.015, face, fade=shaded(face, 0.92), square=True, shade=0.07)
        for end, way in ((left, 1), (right, -1)):
            split = y + rng.uniform(-0.8, 0.8) * thick
            tip = end + way * rng.uniform(0.6, 2.5), split
            painting.stroke((end, split), tip, 0.05, thinned(WOOD, 0.5), to=0.0, square=True)
            painting.disc((end + way * 0.32, y), 0.085, shaded(WOOD, 0.6))
    return painting.rows()


def _posts(painting: Painting, board: _Board, letters: float, middle: float) -> None:
    (x, y), half = board.foot, board.width * letters / 2
    stance = 0.6 * half - abs(middle - x)
    for across in (-stance, stance) if stance > 2.8 * letters else (0.0,):
        top = x + across, y + POST + board.height * letters + 0.1
        painting.stroke((x + across * 0.85, y - 0.6), top, 0.085, WOOD, shade=0.6)
