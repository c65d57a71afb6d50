"""Helm charts, migrated in their template source. Nothing is executed.

`lexing`, `expressions`, `evaluation` and `outlining` turn Go templates into the asts that
`sources.templating` works on. `dialect` runs the rules on them, and `unit` on a whole chart.
"""
