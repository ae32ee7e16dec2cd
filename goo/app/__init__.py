"""The window, its screens, input, sound and saved data."""
