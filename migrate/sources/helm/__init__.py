"""Helm charts, migrated in their template source. Nothing is executed.

`partial_eval` turns Go templates into the asts that `migrate.template` works on. `dialect` runs the
rules on them, `gates` mends how they ask about the cluster, and `rewrite` does a whole chart.
"""
