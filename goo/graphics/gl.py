"""The little of OpenGL that the game needs: programs, instanced quads, textures and offscreen targets.

Colours are premultiplied by their alpha everywhere, so one blend function both covers and, with alpha 0, adds light.
"""

import ctypes
import math
import re
from collections import Counter
from collections.abc import Callable, Hashable, Iterator, Mapping
from contextlib import contextmanager
from functools import cache
from typing import Any, ClassVar, TypeVar

import numpy as np
import pyglet.gl as gl  # `from pyglet import gl` gives a lazy proxy, which slows every call
from numpy.typing import ArrayLike, NDArray
from pyglet.graphics.shader import Shader, ShaderProgram, ShaderType

from goo.registry import feature_files
from goo.resources import ASSETS

Pixels = NDArray[np.uint8]
Rows = NDArray[np.float32]
Viewport = tuple[int, int, int, int]  # x, y, width, height in framebuffer pixels, y up
T = TypeVar("T")

# "objects" made and not yet released, and "draws" so far: for tests and benchmarks.
tally: Counter[str] = Counter()

_shared: dict[Hashable, Any] = {}
# What `within` and `drawing_into` have set, innermost last. Asking OpenGL would make it wait for the card.
_viewports: list[Viewport] = []
_framebuffers = [0]
_STAGES: tuple[ShaderType, ...] = ("vertex", "fragment")
_SETTERS: dict[int, Any] = {
    gl.GL_FLOAT: gl.glUniform1f,
    gl.GL_FLOAT_VEC2: gl.glUniform2f,
    gl.GL_FLOAT_VEC3: gl.glUniform3f,
    gl.GL_FLOAT_VEC4: gl.glUniform4f,
    gl.GL_INT: gl.glUniform1i,
}


def shared(key: Hashable, make: Callable[[], T]) -> T:
    """Something that is made once for the current context."""
    if (key := (gl.current_context, key)) not in _shared:
        _shared[key] = make()
    return _shared[key]


def use(shader: str, defines: tuple[str, ...], uniforms: Mapping[str, Any]) -> None:
    """Draw with `assets/shaders/SHADER.glsl`.

    Uniforms are numbers, tuples or textures, and unknown ones are ignored. Their mapping must not be changed after.
    """
    _program(gl.current_context, shader, defines).use(uniforms)


@cache
def _program(_context: object, shader: str, defines: tuple[str, ...]) -> "_Program":
    return _Program(shader, defines)


def _source(name: str) -> str:
    text = [ASSETS / "shaders" / f"{name}.glsl", *feature_files(f"{name}.glsl")][-1].read_text(encoding="utf-8")
    return re.sub(r'^#include "([\w/]+)\.glsl"$', lambda found: _source(found[1]), text, flags=re.MULTILINE)


def _new(generate: Any) -> gl.GLuint:
    name = gl.GLuint()
    generate(1, name)
    tally["objects"] += 1
    return name


def _delete(delete: Any, name: gl.GLuint) -> None:
    if name.value:
        delete(1, name)
        name.value = 0
        tally["objects"] -= 1


class Owner:
    """Something that holds OpenGL objects, or other owners, for as long as it lives."""

    _owned: tuple[Any, ...] = ()

    def own(self, resource: T) -> T:
        """Have it released with its owner."""
        self._owned += (resource,)
        return resource

    def release(self) -> None:
        for resource in self._owned:
            resource.release()
        self._owned = ()


class _Program:
    """One source, compiled with VERTEX defined and again with FRAGMENT. Only uniforms that have changed are sent."""

    current: ClassVar["_Program | None"] = None

    def __init__(self, name: str, defines: tuple[str, ...]) -> None:
        source = "".join(f"#define {word}\n" for word in defines) + _source(name)
        stages = (Shader(f"#version 330 core\n#define {kind.upper()}\n{source}", kind) for kind in _STAGES)
        self._linked = ShaderProgram(*stages)
        self._id = self._linked.id
        gl.glUseProgram(self._id)
        _Program.current = self
        self._samplers: list[str] = []  # by texture unit
        self._setters: dict[str, tuple[Any, int]] = {}
        for uniform, location, kind in self._find_uniforms():
            if kind == gl.GL_SAMPLER_2D:
                gl.glUniform1i(location, len(self._samplers))
                self._samplers.append(uniform)
            else:
                self._setters[uniform] = _SETTERS[kind], location
        self._sent: dict[str, Any] = dict.fromkeys(self._setters)
        self._last: Mapping[str, Any] = {}

    def _find_uniforms(self) -> Iterator[tuple[str, int, int]]:
        count, size, kind, name = gl.GLint(), gl.GLint(), gl.GLenum(), ctypes.create_string_buffer(64)
        gl.glGetProgramiv(self._id, gl.GL_ACTIVE_UNIFORMS, count)
        for index in range(count.value):
            gl.glGetActiveUniform(self._id, index, len(name), None, size, kind, name)
            yield name.value.decode(), gl.glGetUniformLocation(self._id, name), kind.value

    def use(self, uniforms: Mapping[str, Any]) -> None:
        if _Program.current is not self:
            gl.glUseProgram(self._id)
            _Program.current = self
        for unit, name in enumerate(self._samplers):
            uniforms[name].bind(unit)
        if uniforms is self._last:
            return
        self._last = uniforms
        for name, sent in self._sent.items():
            if (value := uniforms.get(name, sent)) is not sent and value != sent:
                self._sent[name], (setter, location) = value, self._setters[name]
                if isinstance(value, tuple):
                    setter(location, *value)
                else:
                    setter(location, value)


class Quads:
    """One quad for each row of an array, in one draw call.

    `widths` cuts a row into the attributes at locations 0, 1, 2... A vertex shader finds its corner of the unit square
    as `vec2(gl_VertexID & 1, gl_VertexID >> 1)`.
    """

    def __init__(self, *widths: int, rows: ArrayLike | None = None) -> None:
        self.width = sum(widths)
        self.count = 0
        self._uploaded = b""
        self._array, self._buffer = _new(gl.glGenVertexArrays), _new(gl.glGenBuffers)
        gl.glBindVertexArray(self._array)
        gl.glBindBuffer(gl.GL_ARRAY_BUFFER, self._buffer)
        for location, width in enumerate(widths):
            gl.glEnableVertexAttribArray(location)
            gl.glVertexAttribPointer(location, width, gl.GL_FLOAT, False, 4 * self.width, 4 * sum(widths[:location]))
            gl.glVertexAttribDivisor(location, 1)
        gl.glBindVertexArray(0)
        if rows is not None:
            self.upload(rows)

    def upload(self, rows: ArrayLike | bytes) -> None:
        """Bytes are taken to be 32-bit floats."""
        data = rows if isinstance(rows, bytes) else np.asarray(rows, np.float32).tobytes()
        self.count = len(data) // (4 * self.width)
        if self.count and data != self._uploaded:
            self._uploaded = data
            gl.glBindBuffer(gl.GL_ARRAY_BUFFER, self._buffer)
            gl.glBufferData(gl.GL_ARRAY_BUFFER, len(data), data, gl.GL_DYNAMIC_DRAW)

    def draw(self, rows: ArrayLike | bytes | None = None) -> None:
        """Draw these rows, or else those last uploaded, with the current program."""
        if rows is not None:
            self.upload(rows)
        if self.count:
            gl.glBindVertexArray(self._array)
            gl.glDrawArraysInstanced(gl.GL_TRIANGLE_STRIP, 0, 4, self.count)
            tally["draws"] += 1

    def release(self) -> None:
        _delete(gl.glDeleteVertexArrays, self._array)
        _delete(gl.glDeleteBuffers, self._buffer)


class Texture:
    """Eight-bit RGBA, filtered smoothly. The first row of its pixels is at v = 0."""

    def __init__(self, size: tuple[int, int], repeat: tuple[bool, bool] = (False, False)) -> None:
        self.size = size
        self.id = _new(gl.glGenTextures)
        self._level: int | None = None
        self.bind()
        gl.glTexImage2D(gl.GL_TEXTURE_2D, 0, gl.GL_RGBA8, *size, 0, gl.GL_RGBA, gl.GL_UNSIGNED_BYTE, None)
        for axis, repeats in zip((gl.GL_TEXTURE_WRAP_S, gl.GL_TEXTURE_WRAP_T), repeat, strict=True):
            gl.glTexParameteri(gl.GL_TEXTURE_2D, axis, gl.GL_REPEAT if repeats else gl.GL_CLAMP_TO_EDGE)
        for scaling in (gl.GL_TEXTURE_MIN_FILTER, gl.GL_TEXTURE_MAG_FILTER):
            gl.glTexParameteri(gl.GL_TEXTURE_2D, scaling, gl.GL_LINEAR)

    @classmethod
    def of(cls, pixels: Pixels, repeat: tuple[bool, bool] = (False, False)) -> "Texture":
        """A texture of a (height, width, 4) array."""
        texture = cls((pixels.shape[1], pixels.shape[0]), repeat)
        texture.write(pixels)
        return texture

    def bind(self, unit: int = 0) -> None:
        gl.glActiveTexture(gl.GL_TEXTURE0 + unit)
        gl.glBindTexture(gl.GL_TEXTURE_2D, self.id)

    def write(self, pixels: Pixels, at: tuple[int, int] = (0, 0)) -> None:
        data = np.ascontiguousarray(pixels, np.uint8)
        height, width, _ = data.shape
        self.bind()
        gl.glTexSubImage2D(gl.GL_TEXTURE_2D, 0, *at, width, height, gl.GL_RGBA, gl.GL_UNSIGNED_BYTE, data.ctypes.data)

    def make_mipmaps(self, blended: bool = True) -> None:
        """Let it be drawn much smaller than it is. Blending between two levels doubles the cost in software."""
        self.bind()
        gl.glGenerateMipmap(gl.GL_TEXTURE_2D)
        shrinking = gl.GL_LINEAR_MIPMAP_LINEAR if blended else gl.GL_LINEAR_MIPMAP_NEAREST
        gl.glTexParameteri(gl.GL_TEXTURE_2D, gl.GL_TEXTURE_MIN_FILTER, shrinking)

    def fix_mipmap(self, texels_per_pixel: float) -> None:
        """Sample only the mipmap level that suits a scale. Choosing one per pixel is slow in software."""
        level = min(max(round(math.log2(texels_per_pixel)), 0), min(self.size).bit_length() - 1)
        if level != self._level:
            self._level = level
            self.bind()
            gl.glTexParameteri(gl.GL_TEXTURE_2D, gl.GL_TEXTURE_BASE_LEVEL, level)
            gl.glTexParameteri(gl.GL_TEXTURE_2D, gl.GL_TEXTURE_MIN_FILTER, gl.GL_LINEAR)

    def release(self) -> None:
        _delete(gl.glDeleteTextures, self.id)


class BlitImage:
    """A picture as large as a viewport, to be blitted into it.

    It has the window's own memory layout (BGRA, top row first), which lets a software renderer copy it thirty times as
    fast as it would draw it.
    """

    def __init__(self, painted: Texture) -> None:
        self.size = painted.size
        self._texture = Texture(self.size)
        gl.glTexImage2D(gl.GL_TEXTURE_2D, 0, gl.GL_RGBA, *self.size, 0, gl.GL_BGRA, gl.GL_UNSIGNED_BYTE, None)
        self._framebuffer = _new(gl.glGenFramebuffers)
        with drawing_into(self._texture):
            self._attach(painted)
            self.copy()
            self._attach(self._texture)

    def _attach(self, texture: Texture) -> None:
        gl.glBindFramebuffer(gl.GL_READ_FRAMEBUFFER, self._framebuffer)
        gl.glFramebufferTexture2D(gl.GL_READ_FRAMEBUFFER, gl.GL_COLOR_ATTACHMENT0, gl.GL_TEXTURE_2D, texture.id, 0)

    def copy(self, lowest: int = 0) -> None:
        """Copy it into the viewport, flipped, but for the rows below `lowest`."""
        (x, y, _, _), (width, height) = _viewports[-1], self.size
        source, target = (0, height - lowest, width, 0), (x, y + lowest, x + width, y + height)
        gl.glBindFramebuffer(gl.GL_READ_FRAMEBUFFER, self._framebuffer)
        gl.glBlitFramebuffer(*source, *target, gl.GL_COLOR_BUFFER_BIT, gl.GL_NEAREST)
        gl.glBindFramebuffer(gl.GL_READ_FRAMEBUFFER, _framebuffers[-1])
        tally["draws"] += 1

    def release(self) -> None:
        _delete(gl.glDeleteFramebuffers, self._framebuffer)
        self._texture.release()


def largest_texture() -> int:
    side = gl.GLint()
    gl.glGetIntegerv(gl.GL_MAX_TEXTURE_SIZE, side)
    return side.value


def blend(on: bool = True) -> None:
    """Blend premultiplied colours, or overwrite, which is cheaper."""
    if on:
        gl.glEnable(gl.GL_BLEND)
        gl.glBlendFunc(gl.GL_ONE, gl.GL_ONE_MINUS_SRC_ALPHA)
    else:
        gl.glDisable(gl.GL_BLEND)


@contextmanager
def within(viewport: Viewport) -> Iterator[None]:
    """Draw, with blending, into a part of the framebuffer."""
    _viewports.append(viewport)
    gl.glViewport(*viewport)
    blend()
    try:
        yield
    finally:
        _viewports.pop()
        if _viewports:
            gl.glViewport(*_viewports[-1])


def clip(area: Viewport | None) -> None:
    """Draw only inside an area or, with None, everywhere again."""
    if area is None:
        gl.glDisable(gl.GL_SCISSOR_TEST)
    else:
        gl.glEnable(gl.GL_SCISSOR_TEST)
        gl.glScissor(*area)


@contextmanager
def drawing_into(texture: Texture) -> Iterator[None]:
    """Draw into a texture, which starts out clear, instead of the window."""
    framebuffer = _new(gl.glGenFramebuffers)
    _framebuffers.append(framebuffer.value)
    gl.glBindFramebuffer(gl.GL_FRAMEBUFFER, framebuffer)
    gl.glFramebufferTexture2D(gl.GL_FRAMEBUFFER, gl.GL_COLOR_ATTACHMENT0, gl.GL_TEXTURE_2D, texture.id, 0)
    gl.glClearBufferfv(gl.GL_COLOR, 0, (gl.GLfloat * 4)())
    try:
        with within((0, 0, *texture.size)):
            yield
    finally:
        _framebuffers.pop()
        gl.glBindFramebuffer(gl.GL_FRAMEBUFFER, _framebuffers[-1])
        _delete(gl.glDeleteFramebuffers, framebuffer)


def read_pixels(viewport: Viewport) -> Pixels:
    """What has been drawn, as (height, width, 4) with the top row first."""
    pixels = np.empty((viewport[3], viewport[2], 4), np.uint8)
    gl.glReadPixels(*viewport, gl.GL_RGBA, gl.GL_UNSIGNED_BYTE, pixels.ctypes.data)
    return pixels[::-1]
