#!/bin/bash
set -euo pipefail
NAME=shop

echo "apiVersion: extensions/v1beta1
kind: Ingress
metadata: {name: \"double\"}
spec:
  backend: {serviceName: \"$NAME\", servicePort: 80}" | kubectl apply -f -

echo '
  apiVersion: extensions/v1beta1
  kind: Ingress
  metadata:
    name: single
  spec:
    backend:
      serviceName: '"$NAME"'
      servicePort: 80
  ' | kubectl apply -f -

kubectl apply -f - <<< '{"apiVersion":"extensions/v1beta1","kind":"Ingress","metadata":{"name":"json"},"spec":{"backend":{"serviceName":"'"$NAME"'","servicePort":80}}}'

bash -c "kubectl apply -f - <<EOF
apiVersion: extensions/v1beta1
kind: Ingress
metadata: {name: nested}
spec:
  backend: {serviceName: \"$NAME\", servicePort: 80}
EOF"
