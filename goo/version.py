"""The release's number, apart from `goo/__init__.py` so that any layer can import it."""

__version__ = "1.0.0"
