apiVersion: kyverno.io/v1
kind: ClusterPolicy
metadata:
  name: other-fields
spec:
  rules:
    - name: team
      match:
        any:
          - resources:
              kinds: [extensions/v1beta1/Ingress]
      validate:
        message: "{{ request.object.metadata.name }} needs a team label"
        pattern:
          metadata:
            labels:
              team: "?*"
---
apiVersion: kyverno.io/v1
kind: ClusterPolicy
metadata:
  name: no-group
spec:
  rules:
    - name: team
      match:
        any:
          - resources:
              kinds: [v1beta1/Ingress]
      validate:
        message: "{{ request.object.metadata.name }} needs a team label"
        pattern:
          metadata:
            labels:
              team: "?*"
---
apiVersion: kyverno.io/v1
kind: ClusterPolicy
metadata:
  name: gone
spec:
  rules:
    - name: team
      match:
        any:
          - resources:
              kinds: [PodSecurityPolicy]
      validate:
        message: "{{ request.object.metadata.name }} needs a team label"
        pattern:
          metadata:
            labels:
              team: "?*"
---
apiVersion: kyverno.io/v1
kind: ClusterPolicy
metadata:
  name: keeps-the-old-api-out
spec:
  rules:
    - name: deny
      match:
        any:
          - resources:
              kinds: [batch/v1beta1/CronJob]
      validate:
        message: Use batch/v1.
        deny: {}
---
apiVersion: kyverno.io/v1
kind: ClusterPolicy
metadata:
  name: reads-the-version
spec:
  rules:
    - name: deny
      match:
        any:
          - resources:
              kinds: [apps/v1beta2/Deployment]
      validate:
        deny:
          conditions:
            all:
              - key: "{{ request.object.apiVersion }}"
                operator: NotEquals
                value: apps/v1
---
apiVersion: kyverno.io/v1
kind: ClusterPolicy
metadata:
  name: api-call
spec:
  rules:
    - name: team
      match:
        any:
          - resources:
              kinds: [Pod]
      context:
        - name: others
          apiCall:
            urlPath: /apis/extensions/v1beta1/namespaces/{{ request.namespace }}/ingresses
      validate:
        message: "{{ request.object.metadata.name }} needs a team label"
        pattern:
          metadata:
            labels:
              team: "?*"
---
apiVersion: kyverno.io/v2
kind: GlobalContextEntry
metadata:
  name: deployments
spec:
  kubernetesResource: {group: apps, version: v1beta2, resource: deployments}
