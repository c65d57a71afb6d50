"""Many git repositories at once."""
