summary: A kubeconfig gets its credentials in a way that clients have dropped.
link: https://kubernetes.io/docs/reference/access-authn-authz/authentication/#client-go-credential-plugins
explanation: |
  What counts is the release of kubectl or of the client library, which is taken to be the target.
  An exec plugin must answer in the version that the kubeconfig names, and an old one may not.
example: |
  apiVersion: v1
  kind: Config
  users:
    - name: deployer
      user:
        exec:
          apiVersion: client.authentication.k8s.io/v1alpha1
          command: cloud-login
match:
  v1: [Config]
steps:
  - since: no-exec-v1alpha1
    breaks_in: no-exec-v1alpha1
    each: users.*.user.exec
    when: {apiVersion: {placeholder: false, in: [client.authentication.k8s.io/v1alpha1]}}
    set: {apiVersion: client.authentication.k8s.io/v1beta1}
    review: clients no longer speak v1alpha1, so the credential plugin must now answer in v1beta1
    advice: Check that the plugin is recent enough.
  - each: users.*.user.auth-provider
    steps:
      - since: no-openstack-auth-provider
        breaks_in: no-openstack-auth-provider
        when: {name: openstack}
        manual: clients no longer have the openstack auth provider built in
        advice: Use the exec plugin client-keystone-auth.
      - breaks_in: no-cloud-auth-providers
        when: {name: {in: [azure, gcp]}}
        manual: from 1.26, clients do not have the azure and gcp auth providers built in
        advice: Use the exec plugin kubelogin or gke-gcloud-auth-plugin.
