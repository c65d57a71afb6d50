"""Plan the edits to the objects, patches and selectors of a tree, and verify them by replay."""
