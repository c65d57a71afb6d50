target: "1.34"
enable: [psp-admission-policy]
param:
  psp-action: Deny
