"""Packs as single files: unzipping, checking, writing and installing them. Their folders are in `goo.level.pack`."""
