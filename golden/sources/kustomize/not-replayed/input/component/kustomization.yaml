resources: [ingress.yaml]
components:
  - https://reader:hunter2@git.example.com/books/parts//tls?ref=v2
