"""The look that all widgets share: cream paper, and glossy goo for whatever can be pressed."""

from goo.graphics.canvas import Canvas, Color, Rect, fade, mix, retained, rgb

INK = rgb("#2b2440")
PLUM = rgb("#4d3f78")
FAINT = rgb("#786c8c")  # lesser text on paper
PAPER = rgb("#fff7e6")
SAND = rgb("#eadcc0")  # grooves and wells in paper
WHITE = rgb("#ffffff")
AMBER = rgb("#ffc23d")
LEAF = rgb("#92dd4c")
CORAL = rgb("#e2493f")
SKY = rgb("#58c4f0")
GLASS = fade(INK, 0.88)  # behind light text that lies over the level
PLAYER_COLORS = (PAPER, AMBER, SKY, rgb("#ff8fb1"))

SMALL, BODY, LARGE = 15.0, 18.0, 23.0


def shades(color: Color) -> tuple[Color, Color]:
    """The underside and the rim of goo of a colour. They deepen it, as thick paint does, and do not grey it."""
    red, green, blue = (part * (0.62 + 0.32 * part) for part in color[:3])
    shade = red, green, blue, color[3]
    return shade, mix(shade, fade(INK, color[3]), 0.7)


def ink_on(color: Color) -> Color:
    return PAPER if 0.3 * color[0] + 0.6 * color[1] + 0.1 * color[2] < 0.52 else INK


@retained
def draw_goo(
    canvas: Canvas, rect: Rect, color: Color, phase: float = 0.0, wobble: float = 0.7, radius: float = 32.0
) -> None:
    """A glossy blob that fills a rectangle."""
    radius = min(rect.width / 2, rect.height / 2, radius)
    canvas.panel(rect.moved(0, 3), fade(INK, 0.28 * color[3]), radius, blur=5, wobble=wobble, phase=phase)
    shade, rim = shades(color)
    canvas.panel(rect, color, radius, bottom=shade, rim=rim, rim_width=1.8, wobble=wobble, phase=phase)
    gloss = Rect(rect.x + radius * 0.5, rect.y + 3.5, rect.width - radius, min(rect.height, 64) * 0.36)
    canvas.panel(gloss, fade(WHITE, 0.3 * color[3]), radius, bottom=fade(WHITE, 0.02), wobble=wobble, phase=phase)


@retained
def draw_paper(canvas: Canvas, rect: Rect, radius: float = 22.0) -> None:
    canvas.panel(rect.moved(0, 6), fade(INK, 0.3), radius + 2, blur=14)
    canvas.panel(rect, PAPER, radius, rim=INK, rim_width=3, wobble=1.0, phase=0.3)


@retained
def draw_glass(canvas: Canvas, rect: Rect, radius: float = 22.0) -> None:
    canvas.panel(rect, GLASS, radius, rim=mix(GLASS, WHITE, 0.16), rim_width=1.5, wobble=0.5)


@retained
def draw_focus(canvas: Canvas, rect: Rect, radius: float = 32.0) -> None:
    """The ring round what the keyboard is on: light on dark, so that it shows on any ground."""
    canvas.panel(rect.inset(-6), fade(INK, 0), radius + 6, rim=INK, rim_width=5.5)
    canvas.panel(rect.inset(-4.8), fade(AMBER, 0), radius + 4.8, rim=AMBER, rim_width=3.1)


@retained
def draw_eyes(canvas: Canvas, x: float, y: float, radius: float, toward: tuple[float, float]) -> None:
    """A pair of eyes about a point, looking toward another."""
    for eye_x, size in ((x - radius * 1.05, radius), (x + radius * 0.95, radius * 0.86)):
        dx, dy = toward[0] - eye_x, toward[1] - y
        reach = size * 0.42 / max((dx * dx + dy * dy) ** 0.5, 20.0)
        canvas.disc(eye_x, y, size + 1.2, INK)
        canvas.disc(eye_x, y, size, WHITE)
        canvas.disc(eye_x + dx * reach, y + dy * reach, size * 0.46, INK)


@retained
def draw_keycap(canvas: Canvas, name: str, x: float, y: float, size: float = SMALL) -> float:
    """A key with its left edge at x and its middle at y. Returns its width."""
    height = size * 1.6
    rect = Rect(x, y - height / 2, keycap_width(canvas, name, size), height)
    canvas.panel(rect.moved(0, 2), mix(SAND, INK, 0.4), 6)
    canvas.panel(rect, WHITE, 6, bottom=PAPER, rim=mix(SAND, INK, 0.25), rim_width=1)
    canvas.text(name, rect.centre[0], y, size, INK, align="centre")
    return rect.width


def keycap_width(canvas: Canvas, name: str, size: float = SMALL) -> float:
    return max(canvas.measure(name, size) + size * 0.8, size * 1.6)
