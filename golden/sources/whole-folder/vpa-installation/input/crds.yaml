# Apply this file first: the controllers wait for these kinds.
apiVersion: apiextensions.k8s.io/v1beta1
kind: CustomResourceDefinition
metadata:
  name: verticalpodautoscalers.autoscaling.k8s.io
spec:
  group: autoscaling.k8s.io
  scope: Namespaced
  names:
    kind: VerticalPodAutoscaler
    plural: verticalpodautoscalers
    shortNames: [vpa]
  version: v1
  validation:
    openAPIV3Schema:
      properties:
        spec:
          required: [targetRef]
          properties:
            targetRef:
              type: object
            updatePolicy:
              properties:
                updateMode:
                  type: string  # "Off" only recommends
---
apiVersion: apiextensions.k8s.io/v1beta1
kind: CustomResourceDefinition
metadata:
  name: verticalpodautoscalercheckpoints.autoscaling.k8s.io
spec:
  group: autoscaling.k8s.io
  names:
    kind: VerticalPodAutoscalerCheckpoint
    plural: verticalpodautoscalercheckpoints
  version: v1
