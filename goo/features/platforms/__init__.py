"""Bodies that follow a path, or turn, whatever pushes them."""
