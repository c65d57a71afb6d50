# For the log collector.
