- helm:
    name: shop
- kubernetes.core.k8s:
    kind: Namespace
    name: shop
    merge_type: "{{ merge }}"
