title: Gadget operator
addon: true
newest: "2.4"
milestones:
  sizes: "2.1"
  no-legacy-mode: "3.0"
apis:
  example.com/v1: {kinds: [Gadget], removed: "2.0"}
  example.com/v2:
    - {kinds: [Gadget], since: "1.6"}
  example.com/v1alpha1: {kinds: [Gizmo], removed: "2.0"}
places:
  gadget-spec:
    - {match: {example.com/*: [Gadget]}, at: spec}
