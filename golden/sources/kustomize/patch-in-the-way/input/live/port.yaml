- op: replace
  path: /spec/rules/0/http/paths/0/backend/servicePort
  value: "443"
