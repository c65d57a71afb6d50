summary: Gizmo has no successor.
match: {example.com/v1alpha1: [Gizmo]}
manual: Write a Gadget in its place.
