"""Playing a level: the game proper, with its coach, its results and its saved games."""
