"""Partial evaluation: work out what can be known of a chart's output, without rendering it."""
