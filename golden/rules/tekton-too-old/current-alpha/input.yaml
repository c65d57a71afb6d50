apiVersion: tekton.dev/v1alpha1
kind: VerificationPolicy
metadata: {name: signed}
