safe-only: true
