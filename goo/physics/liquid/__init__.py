"""Liquid as drops, by weakly compressible smoothed particle hydrodynamics (SPH). See docs/liquid.md."""
