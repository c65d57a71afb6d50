target: "1.36"
enable: [psp-admission-policy]
