"""Paint again those pictures of the levels that come from a program: python -m scripts.art"""

from scripts.art import deep_drains, drain_dwellers, great_clock, lantern_fair, morning_meadow, snowman

for painter in deep_drains, drain_dwellers, great_clock, lantern_fair, morning_meadow, snowman:
    painter.main()
