app: worker
canary: true
port: 8080
hosts: [a.example.com, b.example.com]
settings: {QUEUE: orders}
