# apiVersion: extensions/v1beta1
mask=$((1 << bits))
sed -i 's#apiVersion: extensions/v1beta1#apiVersion: apps/v1#' web.yaml
kubectl api-versions | grep -q extensions/v1beta1 && echo "an old cluster"
cat <<EOF
Checks that no apiVersion is extensions/v1beta1.
EOF
# kmigrate: ignore
kubectl apply -f - <<EOF
apiVersion: batch/v1beta1
kind: CronJob
EOF
