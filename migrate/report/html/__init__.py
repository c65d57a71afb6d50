"""The readiness page: one file that needs no network."""
