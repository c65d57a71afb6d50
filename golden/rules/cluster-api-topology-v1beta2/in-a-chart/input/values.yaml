provider: external
bastion: true
