summary: The kube-proxy configuration has fields that kube-proxy no longer reads in this form.
link: https://kubernetes.io/docs/reference/config-api/kube-proxy-config.v1alpha1/
explanation: |
  Each field goes once the target has dropped it. udpIdleTimeout served the userspace mode alone; it
  is not ipvs.udpTimeout or conntrack.udpTimeout under another name.
example: |
  apiVersion: kubeproxy.config.k8s.io/v1alpha1
  kind: KubeProxyConfiguration
  conntrack:
    max: 0
    maxPerCore: 32768
  mode: iptables
  resourceContainer: /kube-proxy
  udpIdleTimeout: 250ms
match:
  kubeproxy.config.k8s.io/v1alpha1: [KubeProxyConfiguration]
steps:
  - since: proxy-gates-as-map
    breaks_in: proxy-gates-as-map
    when: {featureGates: {placeholder: false, type: string}}
    steps:
      - {when: {featureGates: ""}, remove: featureGates}
      - replace: {featureGates: {"=": ": ", "^(.+)$": '{\1}'}}
      - convert: {featureGates: parsed}
  - since: no-conntrack-max
    steps:
      - remove: conntrack.max
        when: [{conntrack.max: {exists: false}}, {conntrack.max: {placeholder: false, in: [0]}}]
      - when: {conntrack.max: {exists: true}}
        breaks_in: no-conntrack-max
        manual: conntrack.max is no longer read, and it outranked maxPerCore and min
        advice: For the same limit, set conntrack.min to this number and conntrack.maxPerCore to 1.
  - since: no-resource-container
    remove: resourceContainer
  - since: no-userspace-proxy
    remove: udpIdleTimeout
