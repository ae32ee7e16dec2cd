"""OpenGL drawing. It reads the state of a game and never changes it."""
