#!/bin/bash
set -euo pipefail
NAME=shop

echo "apiVersion: networking.k8s.io/v1
kind: Ingress
metadata: {name: \"double\"}
spec:
  defaultBackend: {service: {name: \"$NAME\", port: {number: 80}}}" | kubectl apply -f -

echo '
  apiVersion: networking.k8s.io/v1
  kind: Ingress
  metadata:
    name: single
  spec:
    defaultBackend:
      service:
        name: '"$NAME"'
        port:
          number: 80
  ' | kubectl apply -f -

kubectl apply -f - <<< '{"apiVersion":"networking.k8s.io/v1","kind":"Ingress","metadata":{"name":"json"},"spec":{"defaultBackend":{"service":{"name":"'"$NAME"'","port":{"number":80}}}}}'

bash -c "kubectl apply -f - <<EOF
apiVersion: networking.k8s.io/v1
kind: Ingress
metadata: {name: nested}
spec:
  defaultBackend: {service: {name: \"$NAME\", port: {number: 80}}}
EOF"
