enable: [seccomp-field]
