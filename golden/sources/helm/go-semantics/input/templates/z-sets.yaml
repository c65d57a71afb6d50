{{- $_ := set .Values.budget "version" "policy/v1beta1" }}
