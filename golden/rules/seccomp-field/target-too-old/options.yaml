target: "1.18"
enable: [seccomp-field]
