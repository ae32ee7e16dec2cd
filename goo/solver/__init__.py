"""Searches for a win by legal moves on the real engine, from any state. It knows no level and no feature.

Start reading at `search.py`. `pool.py` runs searches in other processes, and `reports.py` is what they answer.
"""
