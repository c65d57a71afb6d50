#!/bin/bash
set -euo pipefail
NAME=shop PORT=8080 REPLICAS=$((1 << 1))
EXTRA_ENV='            - {name: MODE, value: live}'

# cat <<EOF is how this script applies everything.
cat <<EOF | kubectl apply -f -
apiVersion: networking.k8s.io/v1
kind: Ingress
metadata:
  name: $NAME
  annotations:
    target: "/\$2"
    note: $(echo '"key: value"')
    shell: `echo bash`
spec:
  rules:
    - host: ${HOST:-shop.example.com}
      http:
        paths:
          - path: /shop(/|$)(.*)
            pathType: ImplementationSpecific
            backend:
              service:
                name: ${NAME}-front  # not the admin
                port:
                  number: $((PORT + 1))
EOF

kubectl apply -f - << MANIFEST
apiVersion: apps/v1
kind: Deployment
metadata:
  name: $NAME
spec:
  # The rollout settings are omitted on purpose.
  replicas: $REPLICAS
  selector:
    matchLabels:
      app: shop
  strategy:
    rollingUpdate:
      maxSurge: 1
      maxUnavailable: 1
  template:
    metadata:
      labels:
        app: shop
    spec:
      containers:
        - name: web
          image: shop:1.0
          env:
$EXTRA_ENV
MANIFEST

budget() {
	kubectl apply -f - <<-'YAML'
		apiVersion: policy/v1
		kind: PodDisruptionBudget
		metadata:
		  name: shop
		spec:
		  minAvailable: 1
		  selector:
		    matchLabels: {app: shop}
	YAML
}
budget

ROLE=$(cat <<EOF
apiVersion: rbac.authorization.k8s.io/v1
kind: Role
metadata: {name: $NAME}
EOF
)
echo "$ROLE" | kubectl apply -f -
