"""The level editor. All but the screen and its panels works with no window."""
