addon: [kyverno]
from: "1.25"
