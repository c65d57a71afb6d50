"""Shell scripts, and the commands that a page shows."""
