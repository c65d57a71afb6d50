"""The functions that a rule may `call`: for what recurses, or looks across objects."""

from migrate.engine.functions.admission import report_dead_rules
from migrate.engine.functions.grants import extend_grants
from migrate.engine.functions.hand_over import hand_over
from migrate.engine.functions.selector import selector_from_labels
from migrate.engine.functions.structural.schema import structural_schema
from migrate.engine.functions.target_ref import target_from_selector
from migrate.engine.verbs import Verb
from migrate.language.schema import Function

FUNCTIONS: dict[Function, Verb] = {
    "extend-grants": extend_grants,
    "hand-over": hand_over,
    "report-dead-rules": report_dead_rules,
    "selector-from-labels": selector_from_labels,
    "structural-schema": structural_schema,
    "target-from-selector": target_from_selector,
}
