target: "1.34"
enable: [psp-admission-policy]
