"""A chart's gates: the conditions with which it asks about its cluster."""
