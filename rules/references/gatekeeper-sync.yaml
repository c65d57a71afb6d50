summary: Gatekeeper replicates a kind from an API that has moved.
link: https://open-policy-agent.github.io/gatekeeper/website/docs/sync
explanation: |
  Nothing can be listed from a removed API, so a policy that compares objects finds none and admits
  everything. The entry moves once the old API is removed. Until then it works, since the API server
  gives every object in every version.
example: |
  apiVersion: config.gatekeeper.sh/v1alpha1
  kind: Config
  metadata:
    name: config
  spec:
    sync:
      syncOnly:
        - {group: networking.k8s.io, version: v1beta1, kind: Ingress}
match:
  config.gatekeeper.sh/*: [Config]
  syncset.gatekeeper.sh/*: [SyncSet]
steps:
  - each: [spec.sync.syncOnly, spec.gvks]
    call: follow-kinds
    with: {served: [leave]}
    review: Gatekeeper now replicates these objects in their new version
    advice: Check the Rego that reads data.inventory, where the apiVersion is a key and fields may have moved.
