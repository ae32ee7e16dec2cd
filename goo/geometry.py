"""Points and rectangles as plain tuples."""

Point = tuple[float, float]
Rectangle = tuple[float, float, float, float]  # left, bottom, right, top
