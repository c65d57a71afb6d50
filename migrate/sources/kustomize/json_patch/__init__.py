"""JSON patches (RFC 6902): apply one, and translate one for a new API."""
