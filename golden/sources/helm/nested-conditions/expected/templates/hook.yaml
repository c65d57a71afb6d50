apiVersion: admissionregistration.k8s.io/v1
kind: MutatingWebhookConfiguration
metadata:
  name: hook
webhooks:
  - name: cart.example.com
    sideEffects: None
    timeoutSeconds: {{ ternary 30 .Values.timeout (eq (toString .Values.timeout) "" "<nil>") }}
    matchPolicy: {{ .Values.match | default "Exact" }}
    {{- if .Values.prefix }}
    {{- if .Values.hook.closed }}
    failurePolicy: Fail
    {{- end }}
    {{- else if .Values.regex }}
    failurePolicy: Fail
    {{- end }}
    admissionReviewVersions:
      - v1beta1
    {{- if and (not (and .Values.prefix .Values.hook.closed)) (not (and (not .Values.prefix) .Values.regex)) }}
    failurePolicy: Ignore
    {{- end }}
    clientConfig:
      url: https://cart.example.com/mutate
