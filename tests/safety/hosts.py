"""One manifest in each of the places where kmigrate finds them."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from textwrap import indent

from tests.safety.trees import save

_CHART = {"Chart.yaml": "apiVersion: v2\nname: app\nversion: 1.0.0\n"}
_CONFIG_MAP = "apiVersion: v1\nkind: ConfigMap\nmetadata: {name: held}\ndata:\n  held.yaml: |\n"


@dataclass(frozen=True)
class Host:
    name: str
    before: str = ""
    margin: int = 0
    after: str = ""
    beside: Mapping[str, str] = field(default_factory=dict)

    def around(self, manifest):
        return self.before + indent(manifest, " " * self.margin) + self.after

    def save(self, root, manifest):
        for name, text in self.beside.items():
            save(root / name, text)
        return save(root / self.name, self.around(manifest))


FILES = {
    "plain": Host("a.yaml"),
    "chart template": Host("templates/a.yaml", beside=_CHART),
    "chart CRDs": Host("crds/a.yaml", beside=_CHART),
    "kustomize": Host("a.yaml", beside={"kustomization.yaml": "resources: [a.yaml]\n"}),
}
EXCERPTS = {
    "chart values": Host("values.yaml", "extra:\n", 2, beside=_CHART),
    "Go template": Host("a.yaml", "{{- if .Values.on }}\n", 0, "{{- end }}\n"),
    "ConfigMap": Host("a.yaml", _CONFIG_MAP, 4),
    "Ansible": Host("a.yaml", "- kubernetes.core.k8s:\n    definition:\n", 6),
    "Jinja": Host("a.yaml.j2", "{% if on %}\n", 0, "{% endif %}\n"),
    "Markdown": Host("a.md", "```yaml\n", 0, "```\n"),
    "shell": Host("a.sh", "kubectl apply -f - <<'EOF'\n", 0, "EOF\n"),
    "Terraform": Host(
        "a.tf", 'resource "kubectl_manifest" "a" {\n  yaml_body = <<-EOF\n', 4, "  EOF\n}\n"
    ),
}
HOSTS = FILES | EXCERPTS
