enable: [psp-chart-gate]
