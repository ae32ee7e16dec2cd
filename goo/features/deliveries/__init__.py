"""The goal of bringing a body to a place."""
