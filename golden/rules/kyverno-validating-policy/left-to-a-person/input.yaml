apiVersion: kyverno.io/v1
kind: ClusterPolicy
metadata:
  name: also-mutates
spec:
  rules:
    - name: rule
      match:
        any:
          - resources:
              kinds: [Pod]
      validate:
        message: Say which app this is.
        pattern:
          metadata:
            labels:
              app: "?*"
    - name: second
      match: {resources: {kinds: [Pod]}}
      mutate: {patchStrategicMerge: {spec: {hostPID: false}}}
---
apiVersion: kyverno.io/v1
kind: ClusterPolicy
metadata:
  name: calls-api
spec:
  rules:
    - name: rule
      match:
        any:
          - resources:
              kinds: [Pod]
      context: [{name: pods, apiCall: {urlPath: /api/v1/pods}}]
      validate:
        message: Say which app this is.
        pattern:
          metadata:
            labels:
              app: "?*"
---
apiVersion: kyverno.io/v1
kind: ClusterPolicy
metadata:
  name: by-role
spec:
  rules:
    - name: rule
      match:
        any:
          - resources:
              kinds: [Pod]
      exclude: {any: [{clusterRoles: [admin]}]}
      validate:
        message: Say which app this is.
        pattern:
          metadata:
            labels:
              app: "?*"
---
apiVersion: kyverno.io/v1
kind: ClusterPolicy
metadata:
  name: unknown-kind
spec:
  rules:
    - name: rule
      match:
        any:
          - resources:
              kinds: [Squid]
      validate:
        message: Say which app this is.
        pattern:
          metadata:
            labels:
              app: "?*"
---
apiVersion: kyverno.io/v1
kind: ClusterPolicy
metadata:
  name: any-key
spec:
  rules:
    - name: rule
      match:
        any:
          - resources:
              kinds: [Pod]
      validate:
        message: Say which app this is.
        pattern:
          metadata:
            labels:
              example.com/*: "?*"
---
apiVersion: kyverno.io/v1
kind: ClusterPolicy
metadata:
  name: function
spec:
  rules:
    - name: rule
      match:
        any:
          - resources:
              kinds: [Pod]
      validate:
        deny:
          conditions:
            all:
              - {key: "{{ time_now() }}", operator: Equals, value: x}
---
apiVersion: kyverno.io/v1
kind: ClusterPolicy
metadata:
  name: placeholder
spec:
  rules:
    - name: rule
      match:
        any:
          - resources:
              kinds: [Pod]
      validate:
        message: Say which app this is.
        pattern:
          metadata:
            labels:
              app: ${APP}
---
apiVersion: kyverno.io/v1
kind: ClusterPolicy
metadata:
  name: excepted-by-role
spec:
  rules:
    - name: rule
      match:
        any:
          - resources:
              kinds: [Pod]
      validate:
        message: Say which app this is.
        pattern:
          metadata:
            labels:
              app: "?*"
---
apiVersion: kyverno.io/v2
kind: PolicyException
metadata:
  name: admins
spec:
  exceptions: [{policyName: excepted-by-role, ruleNames: [rule]}]
  match: {any: [{clusterRoles: [admin]}]}
