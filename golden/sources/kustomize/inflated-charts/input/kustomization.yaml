helmCharts:
  - name: ledger
  - name: postgres
    repo: https://charts.example.com
patches:
  - target: {kind: Ingress}
    patch: |
      - {op: replace, path: /spec/backend/serviceName, value: live}
