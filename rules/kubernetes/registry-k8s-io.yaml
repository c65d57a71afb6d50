summary: Kubernetes' own images moved from k8s.gcr.io to registry.k8s.io.
link: https://kubernetes.io/blog/2023/03/10/image-registry-redirect/
explanation: |
  The old registry has been frozen since April 2023. It redirects to the new one for now, and the
  project means to shut it down. Changing an image restarts the pods, and a mirror or a policy that
  names the old registry must learn the new one.

  The rule rewrites the images of pod templates. The hint also counts those in a chart's values, a
  kustomization or a script, which are left to you.
example: |
  apiVersion: v1
  kind: Pod
  metadata:
    name: placeholder
  spec:
    containers:
      - name: pause
        image: k8s.gcr.io/pause:3.6
within: pod-template
optional: true
keywords: [k8s.gcr.io, gcr.io/google]
steps:
  - each: [spec.initContainers.*.image, spec.containers.*.image]
    steps:
      - when: {.: {written: ^k8s\.gcr\.io/}}
        replace: {.: {^k8s\.gcr\.io/: registry.k8s.io/}}
      - when: {.: {written: '^gcr\.io/google[_-]containers/'}}
        replace: {.: {'^gcr\.io/google[_-]containers/': registry.k8s.io/}}
        review: gcr.io/google-containers came before k8s.gcr.io, and its images were assumed to have been copied
        advice: Check that the new name can be pulled.
