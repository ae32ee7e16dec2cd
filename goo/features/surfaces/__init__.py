"""What the touch of terrain or a body does to goo, and the look of shapes that are not wholly solid."""
