nodes: 3
interval: 90
