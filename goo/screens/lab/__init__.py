"""The laboratory: a sandbox with tools, sliders and a split view."""
