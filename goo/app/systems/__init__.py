"""What each operating system's window needs beyond pyglet's: a mixin apiece, for `platform_window` to choose from.

Each takes the key left of 1 by its place and sends `on_console_key`, before the key can type a letter or, as a dead
key, spoil the next one. With Shift or AltGr it types as usual.
"""
