"""World of Goo's fan levels, turned into packs. Start at `importer.py`; `level.py` converts one level."""
