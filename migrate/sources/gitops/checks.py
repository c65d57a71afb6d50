"""The ids of the findings that this source makes itself."""

PRUNE = "flux-prune"

CHECKS = {
    PRUNE: "An object changes its API group, and a Flux Kustomization that prunes applies it. "
    "Flux takes it for a new object, and deletes the old one. Where both groups serve the same "
    "object, as they do an Ingress, that is the one that it has just applied.",
}
