"""OpenGL, the camera, the canvas and lettering: general drawing tools that know nothing of the game."""

import os

import pyglet

# These count only if set before `pyglet.gl` is first imported. With a shadow window that import fails where there is
# no display, and checking for an error after each call doubles what the calls cost.
pyglet.options.shadow_window = False
pyglet.options.debug_gl = "PYGLET_DEBUG_GL" in os.environ and pyglet.options.debug_gl
