"""What the window can show. No screen imports another: what they share is in `common`."""
