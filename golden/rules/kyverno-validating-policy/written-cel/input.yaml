apiVersion: kyverno.io/v2beta1
kind: ClusterPolicy
metadata:
  name: host-paths
spec:
  webhookConfiguration:
    timeoutSeconds: 5
  rules:
    - name: under-data
      match:
        any:
          - resources:
              kinds: [Pod]
              operations: [CREATE, UPDATE]
      celPreconditions:
        - name: has-volumes
          expression: has(object.spec.volumes)
      validate:
        message: A host path must lie under /data.
        cel:
          variables:
            # Other volumes do not matter.
            - name: pod
              expression: object.spec.volumes.filter(v, has(v.hostPath))
          expressions:
            - expression: |-
                variables.pod.all(v,
                  v.hostPath.path.startsWith('/data/') // not /database
                )
            - expression: oldObject == null || object.spec.volumes == oldObject.spec.volumes
              message: object.spec.volumes cannot change.
              reason: Forbidden
