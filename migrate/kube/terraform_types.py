"""The resource types of Terraform's hashicorp/kubernetes provider that are tied to a beta API."""

from migrate.kube.objects import Api

_POD_SECURITY = Api("policy/v1beta1", "PodSecurityPolicy")
TERRAFORM_TYPES = {
    "certificate_signing_request": Api("certificates.k8s.io/v1beta1", "CertificateSigningRequest"),
    "cron_job": Api("batch/v1beta1", "CronJob"),
    "csi_driver": Api("storage.k8s.io/v1beta1", "CSIDriver"),
    "horizontal_pod_autoscaler": Api("autoscaling/v2beta2", "HorizontalPodAutoscaler"),
    "horizontal_pod_autoscaler_v2beta2": Api("autoscaling/v2beta2", "HorizontalPodAutoscaler"),
    "ingress": Api("extensions/v1beta1", "Ingress"),
    "pod_disruption_budget": Api("policy/v1beta1", "PodDisruptionBudget"),
    "pod_security_policy": _POD_SECURITY,
    "pod_security_policy_v1beta1": _POD_SECURITY,
}
# A type that uses its beta API only if it has one of these blocks, and else the stable one.
ONLY_WITH = {"horizontal_pod_autoscaler": r'\b(?:metric|behavior)"?[ \t]*\{'}
