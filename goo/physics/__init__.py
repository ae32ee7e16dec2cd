"""The engine: balls, strands, terrain and rigid bodies as flat arrays. It needs numpy only."""
