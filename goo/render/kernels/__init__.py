"""The compiled loops that prepare a frame. They import no OpenGL, so they can be compiled with no window."""

from goo import registry
from goo.graphics import transform
from goo.render.kernels import instances, parallax, poses

__all__ = ["instances", "parallax", "poses", "transform"]

registry.modules("kernels")
