apiVersion: componentconfig/v1alpha1
kind: KubeProxyConfiguration
featureGates: "SupportIPVSProxyMode=true, ExperimentalCriticalPodAnnotation=false"
mode: iptables
---
apiVersion: kubeproxy.config.k8s.io/v1alpha1
kind: KubeProxyConfiguration
featureGates: ""
mode: iptables
