summary: A rule's match and exclude now hold a list under any or all, and names in place of name.
link: https://github.com/kyverno/kyverno/blob/v1.19.0/cmd/cli/kubectl-kyverno/fix/policy.go
explanation: |
  Resources, subjects and roles go together into one item of any. Side by side they all had to
  match, and as separate items any one would do.
example: |
  apiVersion: kyverno.io/v1
  kind: ClusterPolicy
  metadata:
    name: require-team
  spec:
    rules:
      - name: team-label
        match:
          resources:
            kinds: [Pod]
            name: web-*
        validate:
          pattern:
            metadata:
              labels:
                team: "?*"
within: kyverno-rule
since: any-and-all
steps:
  - each: [match, exclude]
    steps:
      # Kyverno once wrote `exclude: {resources: {}}` into stored policies; as an item it is refused.
      - when: {any: {empty: true}, all: {empty: true}, "*": {min_size: 1}}
        steps:
          - remove: [any, all]
          - move: {.: any.0}
      - when:
          - {resources: {min_size: 1}, any: {min_size: 1}}
          - {resources: {min_size: 1}, all: {min_size: 1}}
          - {any: {min_size: 1}, all: {min_size: 1}}
        breaks_in: any-and-all
        manual: Kyverno takes only one of resources, any and all here
        advice: Put every filter under any if one is enough, or under all if each must match.
      - each: [any.*.resources, all.*.resources]
        when: {name: {written: .}}
        steps:
          - when: {names: {empty: true}}
            move: {name: names.0}
          - when: {name: {exists: true}}
            breaks_in: any-and-all
            manual: Kyverno refuses name beside names
            advice: Keep names only.
