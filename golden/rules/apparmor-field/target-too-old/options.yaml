target: "1.29"
enable: [apparmor-field]
