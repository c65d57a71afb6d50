enable: [apparmor-field]
