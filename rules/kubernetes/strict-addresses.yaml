summary: An IP address or range is written in a way that new objects may not use from 1.36.
link: https://github.com/kubernetes/enhancements/tree/master/keps/sig-network/4858-ip-cidr-validation
explanation: |
  Programs disagree on whether 010.0.0.1 is octal, and on whether 10.0.0.5/24 is a range or one
  address. A live object keeps its value, but cannot be created again. Only its author knows which
  was meant, so nothing is rewritten.
example: |
  apiVersion: networking.k8s.io/v1
  kind: NetworkPolicy
  metadata:
    name: office
  spec:
    podSelector: {}
    ingress:
      - from:
          - ipBlock:
              cidr: 192.0.2.17/24
match:
  v1: [Endpoints, Pod, Service]
  apps/*: [DaemonSet, Deployment, ReplicaSet, StatefulSet]
  batch/*: [CronJob, Job]
  discovery.k8s.io/*: [EndpointSlice]
  networking.k8s.io/*: [NetworkPolicy]
keywords: [ipBlock, loadBalancerSourceRanges, externalIPs, hostAliases, nameservers, addresses]
steps:
  - each:
      - spec.**.ipBlock.cidr
      - spec.**.ipBlock.except.*
      - spec.loadBalancerSourceRanges.*
      - spec.externalIPs.*
      - spec.**.hostAliases.*.ip
      - spec.**.dnsConfig.nameservers.*
      - subsets.*.addresses.*.ip
      - endpoints.*.addresses.*
    breaks_in: strict-addresses
    call: report-loose-address
