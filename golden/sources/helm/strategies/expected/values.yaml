type: RollingUpdate
empty: {}
recreate:
  type: Recreate
rolling:
  type: RollingUpdate  # no downtime
  rollingUpdate:
    maxSurge: 1
    maxUnavailable: 1
