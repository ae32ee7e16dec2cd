"""Paint the pictures of Deep Drains, the great clock and `lantern-fair` again: python -m scripts.art"""

from scripts.art import deep_drains, drain_dwellers, great_clock, lantern_fair

for painter in deep_drains, drain_dwellers, great_clock, lantern_fair:
    painter.main()
