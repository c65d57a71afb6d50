enable: [ansible-module-names]
