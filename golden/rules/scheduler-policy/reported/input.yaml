apiVersion: v1
kind: Policy
predicates:
  - name: PodFitsResources
