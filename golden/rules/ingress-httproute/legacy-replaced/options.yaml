enable: [ingress-httproute]
param:
  gateway: infra/public
  keep-ingress: "false"
