"""Pictures and motifs in layers, which nothing touches, and pictures on terrain."""
