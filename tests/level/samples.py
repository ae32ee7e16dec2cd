from pathlib import Path

EVERYTHING = Path(__file__).parent.parent / "samples" / "level-format-1.yaml"
