"""Pools of still water, in which things float or sink."""
