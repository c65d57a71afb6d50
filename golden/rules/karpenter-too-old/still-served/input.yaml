apiVersion: karpenter.sh/v1alpha5
kind: Provisioner
metadata: {name: batch}
