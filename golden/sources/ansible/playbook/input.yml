---
# Deploys the shop.
- name: Deploy the shop
  hosts: localhost
  gather_facts: false
  vars:
    app: shop
    port: 8080
  tasks:
    - name: A mapping
      kubernetes.core.k8s:
        namespace: "{{ space }}"
        definition:
          apiVersion: extensions/v1beta1  # since 2017
          kind: Deployment
          metadata:
            name: "{{ app }}"
          spec:
            template:
              metadata:
                labels:
                  app: shop
                annotations:
                  format: !unsafe "{{ .Message }}"
              spec:
                containers:
                  - name: web
                    image: "{{ app }}:1.0"

    - name: A header that the task gives
      k8s:
        api_version: networking.k8s.io/v1beta1
        kind: Ingress
        name: shop
        namespace: "{{ space }}"
        definition:
          spec:
            rules:
              - host: shop.example.com
                http:
                  paths:
                    - path: /
                      backend:
                        serviceName: "{{ app }}"
                        servicePort: "{{ port | int }}"

    - name: A list of a mapping and a string
      kubernetes.core.k8s:
        namespace: "{{ space }}"
        resource_definition:
          - apiVersion: rbac.authorization.k8s.io/v1beta1
            kind: Role
            metadata: {name: reader}
            rules: []
          - |
            # Keeps one pod up.
            apiVersion: policy/v1beta1
            kind: PodDisruptionBudget
            metadata:
              name: {{ app }}
            spec:
              minAvailable: 1
              selector:
                matchLabels: {app: shop}

    - name: A string with a loop
      kubernetes.core.k8s:
        namespace: "{{ space }}"
        definition: |
          apiVersion: extensions/v1beta1
          kind: Ingress
          metadata:
            name: mirrors
          spec:
            rules:
          {% for host in ["a", "b"] %}
              - host: {{ host }}.example.com
                http:
                  paths:
                    - backend:
                        serviceName: {{ app }}
                        servicePort: http
          {% endfor %}

    - name: A kube-proxy config to patch
      kubernetes.core.k8s:
        namespace: "{{ space }}"
        definition: {apiVersion: v1, kind: ConfigMap, metadata: {name: kube-proxy}, data: {config.conf: ""}}

    - block:
        - name: A part of an object
          kubernetes.core.k8s:
            state: patched
            api_version: extensions/v1beta1
            kind: Deployment
            name: shop
            namespace: "{{ space }}"
            definition:
              spec:
                template:
                  metadata:
                    labels: {tier: web}

        - name: Scale
          kubernetes.core.k8s_scale:
            api_version: apps/v1beta2
            kind: Deployment
            name: shop
            namespace: "{{ space }}"
            replicas: 3
            wait: false

        - name: A JSON patch
          kubernetes.core.k8s_json_patch:
            api_version: extensions/v1beta1
            kind: Ingress
            name: shop
            namespace: "{{ space }}"
            patch:
              - op: replace
                path: /spec/rules/0/http/paths/0/backend/serviceName
                value: front
              - op: add
                path: /spec/rules/0/http/paths/-
                value:
                  path: /api
                  backend: {serviceName: api, servicePort: 9090}

        - name: A component config in a JSON patch
          kubernetes.core.k8s_json_patch:
            kind: ConfigMap
            name: kube-proxy
            namespace: "{{ space }}"
            patch:
              - op: replace
                path: /data/config.conf
                value: |
                  apiVersion: kubeproxy.config.k8s.io/v1alpha1
                  kind: KubeProxyConfiguration
                  mode: iptables
                  udpIdleTimeout: 250ms
      always:
        - name: Arguments on one line
          k8s: state=absent api_version=rbac.authorization.k8s.io/v1beta1 kind=Role name=reader namespace={{ space }}

  post_tasks:
    - name: Look
      kubernetes.core.k8s_info:
        api: networking.k8s.io/v1beta1
        kind: ingresses
        namespace: "{{ space }}"
      register: found

    - ansible.builtin.assert:
        that: found.resources | length == 2
