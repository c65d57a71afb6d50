enable: [node-labels]
