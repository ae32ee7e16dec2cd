"""A workaround for pyglet on X11, where `Xft.dpi: 96.0`, with a decimal point, would stop any window opening."""

import functools
import re
from typing import Any

USUAL_DPI = 96


@functools.cache
def allow_fractional_dpi(screen_class: Any) -> None:
    whole_dpi = screen_class.get_dpi

    def get_dpi(screen: Any) -> int:
        try:
            return whole_dpi(screen) or USUAL_DPI
        except ValueError as error:  # it quotes the text that int() could not read
            number = re.search(r"'\s*([1-9]\d*\.\d*)", str(error))
            return round(float(number[1])) if number else USUAL_DPI

    screen_class.get_dpi = get_dpi
