routing: {strict: false}
prefix: false
regex: false
hook: {closed: false}
rollout: RollingUpdate
