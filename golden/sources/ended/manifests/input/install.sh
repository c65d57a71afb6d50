helm repo add stable https://charts.helm.sh/stable
helm install cache bitnami/redis
