apiVersion: argoproj.io/v1alpha1
kind: Application
metadata:
  name: billing
spec:
  ignoreDifferences:
    - {group: apps, kind: Deployment, jsonPointers: [/spec/replicas, /spec/template/spec/containers/0/image]}
    - {kind: Secret, jsonPointers: [/data]}
    - {group: "*", kind: "*", managedFieldsManagers: [kube-controller-manager]}
    - group: admissionregistration.k8s.io
      kind: MutatingWebhookConfiguration
      jqPathExpressions: [".webhooks[]?.clientConfig.caBundle"]
    - group: apiextensions.k8s.io
      kind: CustomResourceDefinition
      jsonPointers: [/spec/conversion/webhook/clientConfig/caBundle, /spec/versions/0/additionalPrinterColumns, /spec/preserveUnknownFields]
      jqPathExpressions: [".spec.versions[].subresources", ".spec.versions[]?.additionalPrinterColumns"]
    - group: autoscaling
      kind: HorizontalPodAutoscaler
      jsonPointers: [/spec/metrics, /spec/metrics/0/resource/target/averageUtilization]
      jqPathExpressions: [".spec.metrics[].resource.name", ".spec.metrics[].external.metric.selector"]
    - group: networking.k8s.io
      kind: Ingress
      jsonPointers: [/spec/rules/0/http/paths/0/backend, /spec/rules/0/http/paths/0/backend/service/name]
    - {group: cert-manager.io, kind: Certificate, jsonPointers: [/spec/duration, /spec/privateKey/size]}
    - {group: kyverno.io, kind: ClusterPolicy, jqPathExpressions: ['.spec.rules[] | select(.name|test("autogen-."))', '.spec.rules[].match.any[].resources.names', '.spec.rules[].validate.deny.conditions', '.spec.rules[].verifyImages[].attestors[].entries[].keys']}
    - {group: apps, kind: StatefulSet, jsonPointers: [null, 3, ""], jqPathExpressions: text}
