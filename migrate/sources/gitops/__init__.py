"""Flux and Argo CD: objects that build a path of a repository, and patch what they build.

`search` finds their files and `deployments` reads them. `origins` tells where each path is. A build
of a folder here goes through the Kustomize replay. The patches of any other are unresolved: they
stay as they are, and hold back the objects that they may depend on.
"""
