"""The rules: building, walking, goals, history and replays. No window and no wall clock."""
