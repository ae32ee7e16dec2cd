"""Levels: YAML to frozen dataclasses and back, with located errors."""
