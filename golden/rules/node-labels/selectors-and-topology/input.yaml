apiVersion: v1
kind: Pod
metadata:
  name: web
spec:
  nodeSelector:
    beta.kubernetes.io/os: linux
    failure-domain.beta.kubernetes.io/region: eu-west-1
  affinity:
    nodeAffinity:
      requiredDuringSchedulingIgnoredDuringExecution:
        nodeSelectorTerms:
          - matchExpressions:
              - {key: beta.kubernetes.io/arch, operator: In, values: [arm64]}
              - {key: beta.kubernetes.io/instance-type, operator: NotIn, values: [small]}
    podAntiAffinity:
      preferredDuringSchedulingIgnoredDuringExecution:
        - weight: 100
          podAffinityTerm:
            topologyKey: failure-domain.beta.kubernetes.io/zone
  topologySpreadConstraints:
    - maxSkew: 1
      topologyKey: failure-domain.beta.kubernetes.io/zone
      whenUnsatisfiable: ScheduleAnyway
  containers:
    - name: web
      image: example.com/web:1.0
