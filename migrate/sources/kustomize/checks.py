"""The ids of the findings that this source makes itself."""

BLOCKED = "kustomize-blocked"
BROKEN = "kustomize-broken"
UNMATCHED = "kustomize-unmatched"
UNSEEN = "kustomize-unseen"

CHECKS = {
    BLOCKED: "An object cannot move together with everything that depends on it. "
    "A base that moved alone would break its overlays, or turn their patches off in silence, so "
    "the object and its patches all stay. The finding names the file in the way.",
    BROKEN: "A kustomization cannot be followed. "
    "It names a file that is missing or unreadable, or it includes itself. The rest of the tree is "
    "migrated all the same.",
    UNMATCHED: "A patch or a target names a removed API, and fits no object of the run. "
    "Its object may come from a remote base, from a Flux or Argo CD path that is templated or "
    "elsewhere, or may have been migrated without it.",
    UNSEEN: "A kustomization takes objects from a remote base, a chart or a plugin. "
    "kmigrate fetches and runs nothing, so those objects are not examined.",
}
