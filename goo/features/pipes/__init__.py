"""The goal of bringing goo to a pipe."""
