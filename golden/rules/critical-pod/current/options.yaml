enable: [critical-pod]
