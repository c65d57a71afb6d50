#!/bin/bash
set -euo pipefail
NAME=shop PORT=8080 REPLICAS=$((1 << 1))
EXTRA_ENV='            - {name: MODE, value: live}'

# cat <<EOF is how this script applies everything.
cat <<EOF | kubectl apply -f -
apiVersion: extensions/v1beta1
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
            backend:
              serviceName: ${NAME}-front  # not the admin
              servicePort: $((PORT + 1))
EOF

kubectl apply -f - << MANIFEST
apiVersion: extensions/v1beta1
kind: Deployment
metadata:
  name: $NAME
spec:
  # The rollout settings are omitted on purpose.
  replicas: $REPLICAS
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
		apiVersion: policy/v1beta1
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
apiVersion: rbac.authorization.k8s.io/v1beta1
kind: Role
metadata: {name: $NAME}
EOF
)
echo "$ROLE" | kubectl apply -f -
