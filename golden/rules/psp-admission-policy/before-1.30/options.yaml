target: "1.29"
enable: [psp-admission-policy]
