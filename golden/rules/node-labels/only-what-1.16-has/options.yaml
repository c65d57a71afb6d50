target: "1.16"
enable: [node-labels]
