"""The names of the files that Helm gives a meaning to."""

CHART_FILE = "Chart.yaml"


VALUES_FILE = "values.yaml"
