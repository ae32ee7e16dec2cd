"""The running program: the window, its input, and the wiring of the screens."""
