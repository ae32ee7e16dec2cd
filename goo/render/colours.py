"""Colours that mean the same in every theme."""

from goo.graphics.brush import ink

DEADLY = ink("#ff3b30")  # all that kills wears it
IRON = ink("#35303f")
FLAME, EMBER, SMOKE = ink("#ffe27a"), ink("#ff5a1f"), ink("#3a3038")
MET, WAITING = ink("#6fe86a"), ink("#ffc845")  # of goals
BRASS = ink("#f0a63a")
