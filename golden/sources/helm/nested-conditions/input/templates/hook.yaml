apiVersion: admissionregistration.k8s.io/v1beta1
kind: MutatingWebhookConfiguration
metadata:
  name: hook
webhooks:
  - name: cart.example.com
    sideEffects: None
    timeoutSeconds: {{ .Values.timeout }}
    matchPolicy: {{ .Values.match }}
    {{- if .Values.prefix }}
    {{- if .Values.hook.closed }}
    failurePolicy: Fail
    {{- end }}
    {{- else if .Values.regex }}
    failurePolicy: Fail
    {{- end }}
    clientConfig:
      url: https://cart.example.com/mutate
