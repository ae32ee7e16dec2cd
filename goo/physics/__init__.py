"""The engine: balls, strands, terrain and rigid bodies as flat arrays, moved by compiled loops."""
