summary: A Gadget holds other objects.
match: {example.com/*: [Gadget]}
always: true
holds: [spec.objects.*]
