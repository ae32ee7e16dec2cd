"""Goo that is a rigid body: rollers that roll, and blocks that stack."""
