summary: Gadget moved to v2.
link: https://example.com/gadget
explanation: It uses every verb, test and modifier of the first release.
example: |
  apiVersion: example.com/v1
  kind: Gadget
match:
  example.com/v1: [Gadget]
to: example.com/v2
unfinished: {spec.image: {exists: true}}
steps:
  - when: {spec.size: {type: integer, at_least: 100}}
    refuse: v2 has no size above 99
    advice: Split the gadget.
  - move: {spec.image: spec.images.-}
    note: There can be several images.
  - copy: {metadata.name: spec.displayName}
    before: [images]
  - default: {spec.retries: 3}
    pin: behaviour
  - default: {spec.history: 10}
    pin: housekeeping
  - when: [{spec.mode: {in: [fast, slow]}}, {spec.mode: {written: '^auto'}}]
    map: {spec.mode: {fast: Fast, slow: Slow}}
  - since: sizes
    unless: {spec.unit: {placeholder: true}}
    replace: {spec.unit: {'^(\w)b$': '\1B'}}
  - convert: {spec.env: name-value-list, spec.raw: parsed, spec.extra: yaml-text}
  - repoint: [spec.target]
  - each: [spec.ports.*]
    when: {.: {where: {protocol: {not: TCP}, name: {matches: '^dns'}}}}
    steps:
      - set: {exposed: false}
        review: DNS ports were taken to be private
      - copy: {$.metadata.name: owner, ^.^.retries: retries}
  - when: {spec.ports: {min_size: 2}, spec.ports.*.name: {unique: false}}
    manual: two ports have one name
  - when: {spec.notes: {empty: true}}
    remove: [spec.notes]
  - when: {spec.watches.*: {removed: true}}
    hint: it watches an API that is gone
  - each: [spec.workload]
    call: selector-from-labels
