"""The screens around the game: title, map, settings and help."""
