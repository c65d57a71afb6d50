psp: true
rbac: true
teams: [east]
