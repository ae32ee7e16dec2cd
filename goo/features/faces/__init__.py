"""Faces that watch and feel, and what they say. Nothing here touches the game: it is all picture and sound."""
