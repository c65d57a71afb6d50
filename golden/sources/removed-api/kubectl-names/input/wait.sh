kubectl -n shop rollout status deployment.extensions/web
kubectl get \
  cronjobs.v1beta1.batch,jobs.v1.batch
kubectl get deploy | grep deployment.extensions
kubectl apply -f deployment.extensions.yaml
# kubectl get hpa.v2beta1.autoscaling
echo deployment.extensions/web created
