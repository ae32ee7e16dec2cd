"""The little of OpenGL that the game needs: programs, instanced quads, textures and offscreen targets.

Colours are premultiplied by their alpha everywhere, so one blend function both covers and, with alpha 0, adds light.
"""

import ctypes
import re
from collections import Counter
from collections.abc import Callable, Hashable, Iterator
from contextlib import contextmanager
from typing import Any, TypeVar
from weakref import WeakKeyDictionary

import numpy as np
import pyglet.gl as gl  # `from pyglet import gl` gives a lazy proxy, which slows every call
from numpy.typing import ArrayLike, NDArray

from goo.resources import ASSETS

Pixels = NDArray[np.uint8]
Rows = NDArray[np.float32]
Viewport = tuple[int, int, int, int]  # x, y, width, height in framebuffer pixels, y up
T = TypeVar("T")

# "objects" made and not yet released, and "draws" so far: for tests and benchmarks.
tally: Counter[str] = Counter()

_shared: WeakKeyDictionary[Any, dict[Hashable, Any]] = WeakKeyDictionary()
_UNIFORM_SETTERS: dict[int, Any] = {
    gl.GL_FLOAT_VEC2: gl.glUniform2f,
    gl.GL_FLOAT_VEC3: gl.glUniform3f,
    gl.GL_FLOAT_VEC4: gl.glUniform4f,
}


def shared(key: Hashable, make: Callable[[], T]) -> T:
    """Something that is made once for the current context, and lives as long as it does."""
    things = _shared.setdefault(gl.current_context, {})
    if key not in things:
        things[key] = make()
    return things[key]


def program(name: str, *defines: str) -> "Program":
    """The program in `assets/shaders/NAME.glsl`, which is compiled once with VERTEX defined and once with FRAGMENT."""
    return shared(("program", name, defines), lambda: Program(name, defines))


def _source(name: str) -> str:
    text = (ASSETS / "shaders" / f"{name}.glsl").read_text(encoding="utf-8")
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


def _integers(what: int, count: int = 1) -> list[int]:
    values = (gl.GLint * count)()
    gl.glGetIntegerv(what, values)
    return list(values)


class Program:
    def __init__(self, name: str, defines: tuple[str, ...]) -> None:
        self._id = gl.glCreateProgram()
        source = _source(name)
        for stage, kind in (("VERTEX", gl.GL_VERTEX_SHADER), ("FRAGMENT", gl.GL_FRAGMENT_SHADER)):
            text = "#version 330 core\n" + "".join(f"#define {word}\n" for word in (stage, *defines)) + source
            shader = gl.glCreateShader(kind)
            buffer = ctypes.create_string_buffer(text.encode())
            gl.glShaderSource(shader, 1, ctypes.pointer(ctypes.cast(buffer, ctypes.POINTER(gl.GLchar))), None)
            gl.glCompileShader(shader)
            self._check(name, shader, gl.GL_COMPILE_STATUS, gl.glGetShaderiv, gl.glGetShaderInfoLog)
            gl.glAttachShader(self._id, shader)
            gl.glDeleteShader(shader)
        gl.glLinkProgram(self._id)
        self._check(name, self._id, gl.GL_LINK_STATUS, gl.glGetProgramiv, gl.glGetProgramInfoLog)
        self._uniforms = dict(self._find_uniforms())
        self._values: dict[str, Any] = {}

    @staticmethod
    def _check(name: str, subject: int, status: int, get: Any, get_log: Any) -> None:
        passed = gl.GLint()
        get(subject, status, passed)
        if not passed.value:
            log = ctypes.create_string_buffer(4096)
            get_log(subject, len(log), None, log)
            raise RuntimeError(f"{name}.glsl: {log.value.decode(errors='replace')}")

    def _find_uniforms(self) -> Iterator[tuple[str, tuple[int, int]]]:
        count, size, kind, name = gl.GLint(), gl.GLint(), gl.GLenum(), ctypes.create_string_buffer(64)
        gl.glGetProgramiv(self._id, gl.GL_ACTIVE_UNIFORMS, count)
        for index in range(count.value):
            gl.glGetActiveUniform(self._id, index, len(name), None, size, kind, name)
            yield name.value.decode(), (gl.glGetUniformLocation(self._id, name), kind.value)

    def use(self, **uniforms: Any) -> None:
        """Make it current and set uniforms: numbers, tuples and textures. Those that it lacks are ignored."""
        gl.glUseProgram(self._id)
        unit = 0
        for name, (location, kind) in self._uniforms.items():
            value: Any = uniforms.get(name)
            if value is None:
                continue
            if isinstance(value, Texture):
                value.bind(unit)
                value, unit = unit, unit + 1
            if self._values.get(name) == value:
                continue
            self._values[name] = value
            if kind in _UNIFORM_SETTERS:
                _UNIFORM_SETTERS[kind](location, *value)
            elif kind == gl.GL_FLOAT:
                gl.glUniform1f(location, value)
            else:
                gl.glUniform1i(location, value)


class Quads:
    """One quad for each row of an array, in one draw call.

    `widths` cuts a row into the attributes at locations 0, 1, 2... A vertex shader finds its corner of the unit square
    as `vec2(gl_VertexID & 1, gl_VertexID >> 1)`.
    """

    def __init__(self, *widths: int) -> None:
        self.width = sum(widths)
        self.count = 0
        self._array, self._buffer = _new(gl.glGenVertexArrays), _new(gl.glGenBuffers)
        gl.glBindVertexArray(self._array)
        gl.glBindBuffer(gl.GL_ARRAY_BUFFER, self._buffer)
        for location, width in enumerate(widths):
            gl.glEnableVertexAttribArray(location)
            gl.glVertexAttribPointer(location, width, gl.GL_FLOAT, False, 4 * self.width, 4 * sum(widths[:location]))
            gl.glVertexAttribDivisor(location, 1)
        gl.glBindVertexArray(0)

    def upload(self, rows: ArrayLike) -> None:
        data = np.ascontiguousarray(rows, np.float32)
        self.count = data.size // self.width
        if self.count:
            gl.glBindBuffer(gl.GL_ARRAY_BUFFER, self._buffer)
            gl.glBufferData(gl.GL_ARRAY_BUFFER, data.nbytes, data.ctypes.data, gl.GL_DYNAMIC_DRAW)

    def draw(self, rows: ArrayLike | None = None) -> None:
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
        """Let it be drawn much smaller than it is. Blending between two sizes doubles the cost in software."""
        self.bind()
        gl.glGenerateMipmap(gl.GL_TEXTURE_2D)
        shrinking = gl.GL_LINEAR_MIPMAP_LINEAR if blended else gl.GL_LINEAR_MIPMAP_NEAREST
        gl.glTexParameteri(gl.GL_TEXTURE_2D, gl.GL_TEXTURE_MIN_FILTER, shrinking)

    def release(self) -> None:
        _delete(gl.glDeleteTextures, self.id)


def largest_texture() -> int:
    return _integers(gl.GL_MAX_TEXTURE_SIZE)[0]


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
    before = _integers(gl.GL_VIEWPORT, 4)
    gl.glViewport(*viewport)
    blend()
    try:
        yield
    finally:
        gl.glViewport(*before)


@contextmanager
def drawing_into(texture: Texture) -> Iterator[None]:
    """Draw into a texture, which starts out clear, instead of the window."""
    (before,) = _integers(gl.GL_FRAMEBUFFER_BINDING)
    clipping = gl.glIsEnabled(gl.GL_SCISSOR_TEST)
    framebuffer = _new(gl.glGenFramebuffers)
    gl.glBindFramebuffer(gl.GL_FRAMEBUFFER, framebuffer)
    gl.glFramebufferTexture2D(gl.GL_FRAMEBUFFER, gl.GL_COLOR_ATTACHMENT0, gl.GL_TEXTURE_2D, texture.id, 0)
    gl.glDisable(gl.GL_SCISSOR_TEST)
    gl.glClearBufferfv(gl.GL_COLOR, 0, (gl.GLfloat * 4)())
    try:
        with within((0, 0, *texture.size)):
            yield
    finally:
        gl.glBindFramebuffer(gl.GL_FRAMEBUFFER, before)
        _delete(gl.glDeleteFramebuffers, framebuffer)
        if clipping:
            gl.glEnable(gl.GL_SCISSOR_TEST)


def read_pixels(viewport: Viewport) -> Pixels:
    """What has been drawn, as (height, width, 4) with the top row first."""
    pixels = np.empty((viewport[3], viewport[2], 4), np.uint8)
    gl.glReadPixels(*viewport, gl.GL_RGBA, gl.GL_UNSIGNED_BYTE, pixels.ctypes.data)
    return pixels[::-1]
