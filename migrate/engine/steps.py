"""Run a rule's steps: scopes, guards, pins and messages."""

from collections.abc import Sequence
from dataclasses import replace

from migrate.engine.conditions import guard_holds, removal_tested
from migrate.engine.dead_references import is_dead, report_dead
from migrate.engine.functions import function
from migrate.engine.rule_context import RuleContext
from migrate.engine.verbs import VERBS, subject
from migrate.language.schema import Step
from migrate.yamltext.edits import dotted
from migrate.yamltext.nodes import Path
from migrate.yamltext.tracing import destination


def run_steps(context: RuleContext, steps: Sequence[Step], scope: Path = ()) -> None:
    for step in steps:
        if step.since and not context.cluster.has_reached(context.pack, step.since):
            continue
        if step.pin is None or context.pins in (step.pin, "all"):
            _run_in_scopes(context, step, scope)
        elif step.pin == "behaviour" and context.pins == "none":
            _report_unpinned(context, step, scope)


def _run_in_scopes(context: RuleContext, step: Step, outer: Path) -> None:
    if step.each is None:
        _run(context, step, outer)
        return
    for pattern in step.each:
        scopes = [path for path, value in context.find(pattern, outer) if value is not None]
        reshaping = len(context.edits)
        for scope in scopes:
            # The steps for an earlier scope may have moved or removed this one.
            if (current := destination(scope, context.edits[reshaping:])) is not None:
                _run(context, step, current)


def _run(context: RuleContext, step: Step, scope: Path) -> None:
    if (step.when or step.unless) and not guard_holds(context, scope, step.when, step.unless):
        return
    if step.dead and is_dead(context, scope, step):
        trial = context.fork()
        _run(trial, replace(step, dead=None), scope)
        report_dead(context, trial, scope, step)
        return
    made, verb = len(context.edits), step.verb
    removal = removal_tested(context, scope, step.when)
    if step.steps is not None:
        run_steps(context, step.steps, scope)
    elif step.call is not None:
        function(step.call)(context, scope, step)
    elif verb is not None:
        VERBS[verb](context, scope, step)
    if verb is not None and len(context.edits) == made:
        return
    if step.since and verb is not None:
        context.milestones.add(step.since)
    breaks_in = context.release_of(step.breaks_in) if step.breaks_in else removal
    if breaks_in and verb is not None:
        context.breaks.append(breaks_in)
    if step.note:
        context.note(step.note)
    if step.finding:
        at = subject(context, scope, step) if verb is None else context.edits[made].path
        context.say(*step.finding, step.advice, at, breaks_in)


def _report_unpinned(context: RuleContext, step: Step, scope: Path) -> None:
    trial = context.fork()
    trial.pins = "all"
    _run_in_scopes(trial, step, scope)
    if trial.edits:
        path = trial.edits[0].path
        context.say(
            "review",
            f"the default of {dotted(path[-1:])} changed, and the old one was not written out",
            "Check that the new default suits, or run without --pin-defaults none.",
            path,
        )
