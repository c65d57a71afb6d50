apiVersion: v1
kind: Config
users:
  - name: deployer
    user:
      exec:
        apiVersion: client.authentication.k8s.io/v1alpha1
        command: cloud-login
  - name: google
    user:
      auth-provider: {name: gcp}
  - name: private-cloud
    user:
      auth-provider: {name: openstack}
