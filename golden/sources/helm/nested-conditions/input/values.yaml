routing: {strict: true, exact: true}
prefix: true
regex: true
hook: {closed: true}
timeout:
match: ""
rollout: Recreate
