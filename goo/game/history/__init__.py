"""The past of a game: recording it, going back into it, and storing it as a replay."""
