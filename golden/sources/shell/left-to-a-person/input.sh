kubectl apply -f - <<EOF
apiVersion: extensions/v1beta1
kind: Ingress
metadata: {name: port}
spec:
  backend: {serviceName: web, servicePort: $PORT}
EOF

kubectl apply -f - <<EOF
apiVersion: extensions/v1beta1
kind: Ingress
metadata: {name: generated}
spec:
  rules:
$(rules_for "$HOSTS")
EOF

cat > ingress.yaml <<EOF
apiVersion: extensions/v1beta1
kind: Ingress
metadata: {name: pieces}
EOF
cat >> ingress.yaml <<EOF
spec:
  backend: {serviceName: web, servicePort: 80}
EOF

kubectl get --raw /apis/batch/v1beta1/cronjobs
