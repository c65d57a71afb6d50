type: RollingUpdate
empty: {}
recreate:
  type: Recreate
rolling:
  type: RollingUpdate  # no downtime
