title: Objects that name other kinds
milestones:
  stable-node-labels: "1.17"
  control-plane-taint: "1.24"
  no-pod-security-policy: "1.25"
