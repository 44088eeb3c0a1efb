"""Lists the instructions that a learner chooses from, and says which of them the view allows."""

import itertools
import logging
import math
from collections.abc import Callable, Iterator, Sequence
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from .._names import hint
from .._rules import canonical
from .._schema import Attribute, Concept, Schema
from .._terms import PerceivedObject, Term
from .._values import Vec3
from .._view import View
from ._slots import Filled, Slots
from ._task import Task

_LOG = logging.getLogger("ciga")
_MOST_CHOICES = 100_000
_MOST_WHOLE_NUMBERS = 16
_LEVELS = 5
_AXES = {"+x": Vec3(1, 0, 0), "-x": Vec3(-1, 0, 0), "+z": Vec3(0, 0, 1), "-z": Vec3(0, 0, -1)}
_UPRIGHT = {"+y": Vec3(0, 1, 0), "-y": Vec3(0, -1, 0)}
_MASKED = object()


class _Candidate(NamedTuple):
    label: str
    value: Callable[[Filled], Any]
    """The argument's value now, or `_MASKED`."""
    classes: Sequence[Concept] = ()
    """Those that it may have, if it is an object."""


class _Choice(NamedTuple):
    action: Concept
    arguments: dict[str, _Candidate]


class _Family(NamedTuple):
    """One action's choices. Each argument's candidates are judged once, and the verdicts combined as arrays."""

    action: Concept
    candidates: list[list[_Candidate]]
    needs_affording: bool
    kept: list[int]
    """The places of its choices among all combinations."""

    def mask(self, filled: Filled) -> NDArray[np.bool_]:
        valid, afforded = np.ones(1, np.bool_), np.array([not self.needs_affording])
        for candidates in self.candidates:
            values = [each.value(filled) for each in candidates]
            valid = np.logical_and.outer(valid, [each is not _MASKED for each in values])
            if self.needs_affording:
                affords = [isinstance(each, PerceivedObject) and each.affords(self.action) for each in values]
                afforded = np.logical_or.outer(afforded, affords)
        allowed: NDArray[np.bool_] = valid & afforded
        return allowed.take(self.kept)


class Choices:
    """The first is to give no instruction. Then comes each action with each combination of its arguments' values."""

    def __init__(self, schema: Schema, unimplemented: frozenset[str], slots: Slots, task: Task) -> None:
        self._slots = slots
        self._task = task
        self._choices: list[_Choice] = []
        self._families: list[_Family] = []
        if task.actions is None:
            actions = [each for each in schema.concepts("action") if not each.is_root and each.definition is None]
            actions = [each for each in actions if each.name not in unimplemented]
        else:
            actions = [schema.concept(name, "action") for name in dict.fromkeys(task.actions)]
        for lacking in (each for each in actions if each.name in unimplemented):
            raise ValueError(f"the game does not implement {lacking.name}, so leave it out of the task's actions")
        known = {key for action in actions for name in action.attributes for key in (name, f"{action.name}.{name}")}
        for name in task.arguments.keys() - known:
            raise ValueError(f"none of the task's actions has the argument {name!r}{hint(name, known)}")
        for action in actions:
            self._add(action, is_afforded=any(_may_afford(concept, action) for concept in schema.concepts()))
        self.names = ("nothing", *map(_name, self._choices))

    def _add(self, action: Concept, *, is_afforded: bool) -> None:
        listed = {name: self._candidates(action, each) for name, each in action.attributes.items()}
        candidates = {name: each for name, each in listed.items() if each is not None}
        for name in (name for name, each in candidates.items() if not each):
            what = "objects a slot" if action.attributes[name].type == "reference" else "arguments some values"
            problem = f"{action.name} has no {name} to choose from; give the task's {what} for it"
            if self._task.actions is not None:
                raise ValueError(problem)
            _LOG.warning("Left out of the choices: %s", problem)
            return
        if len(self._choices) + math.prod(map(len, candidates.values())) > _MOST_CHOICES:
            raise ValueError(
                f"{action.name} takes the task past {_MOST_CHOICES} choices; give it fewer objects or values"
            )
        needs_affording = is_afforded and any(each.classes for listed in candidates.values() for each in listed)
        family = _Family(action, list(candidates.values()), needs_affording, kept=[])
        for place, combination in enumerate(itertools.product(*family.candidates)):
            classes = (concept for candidate in combination for concept in candidate.classes)
            if not needs_affording or any(_may_afford(concept, action) for concept in classes):
                family.kept.append(place)
                self._choices.append(_Choice(action, dict(zip(candidates, combination, strict=True))))
        if family.kept:
            self._families.append(family)

    def _candidates(self, action: Concept, argument: Attribute) -> list[_Candidate] | None:
        """None for an optional argument that the task leaves out."""
        own = self._task.arguments
        given = own.get(f"{action.name}.{argument.name}", own.get(argument.name))
        if given is not None:
            try:
                return [_constant(canonical(argument, value)) for value in given]
            except ValueError as problem:
                raise ValueError(f"{action.name}: {problem}") from None
        if not argument.is_required:
            return None
        if argument.is_list:
            return []
        if argument.type == "reference":
            return list(self._objects(argument))
        if argument.type == "vector" and argument.unit == "m":
            return list(self._points())
        values = ((label, value) for label, value in _values(argument) if _is_allowed(argument, value))
        return [_constant(value, label) for label, value in values]

    def _objects(self, argument: Attribute) -> Iterator[_Candidate]:
        def in_slot(place: int) -> Callable[[Filled], Any]:
            return lambda filled: thing if (thing := filled[place]) and argument.referent.test(thing) else _MASKED

        for place, slot in enumerate(self._slots.all):
            if any(argument.referent.of_class(each) is not False for each in slot.classes):
                yield _Candidate(slot.name, in_slot(place), slot.classes)

    def _points(self) -> Iterator[_Candidate]:
        def beside(place: int, offset: Vec3) -> Callable[[Filled], Any]:
            return lambda filled: (
                thing.position + offset if (thing := filled[place]) and "position" in thing else _MASKED
            )

        for place, slot in enumerate(self._slots.all):
            if place > 0 and not slot.is_world:
                yield _Candidate(slot.name, beside(place, Vec3(0, 0, 0)))
        if self._task.stride:
            yield from (_Candidate(label, beside(0, axis * self._task.stride)) for label, axis in _AXES.items())

    def mask(self, view: View, filled: Filled) -> NDArray[np.int8]:
        masks = [family.mask(filled) & view.can(family.action) for family in self._families]
        return np.concatenate([[True], *masks]).astype(np.int8)

    def instruction(self, index: int, filled: Filled) -> Term:
        """What a choice comes to now. It must not be the first, nor masked."""
        action, arguments = self._choices[index - 1]
        values = {name: each.value(filled) for name, each in arguments.items()}
        return Term(
            action, {name: each.id if isinstance(each, PerceivedObject) else each for name, each in values.items()}
        )


def _may_afford(concept: Concept, action: Concept) -> bool:
    return any(action in each.action._lineage for each in concept.affordances)


def _name(choice: _Choice) -> str:
    return f"{choice.action.name}({', '.join(f'{name}={each.label}' for name, each in choice.arguments.items())})"


def _constant(value: Any, label: str | None = None) -> _Candidate:
    return _Candidate(label or str(tuple(value) if isinstance(value, Vec3) else value), lambda filled: value)


def _values(argument: Attribute) -> list[tuple[str, Any]]:
    """What the ontology alone gives to choose from, each with its label."""
    low, high = argument.min, argument.max
    values: list[Any] = []
    if argument.choices:
        values = [*argument.choices]
    elif argument.type == "boolean":
        values = [False, True]
    elif argument.type == "vector":
        return [*(_AXES | _UPRIGHT).items()]
    elif argument.type == "integer" and high - low < _MOST_WHOLE_NUMBERS:
        values = [*range(math.ceil(low), math.floor(high) + 1)]
    elif math.isfinite(high - low):
        values = [low + (high - low) * level / (_LEVELS - 1) for level in range(_LEVELS)]
        values = [round(each) for each in values] if argument.type == "integer" else values
    return [(f"{each:g}" if isinstance(each, float) else str(each), each) for each in dict.fromkeys(values)]


def _is_allowed(argument: Attribute, value: Any) -> bool:
    try:
        canonical(argument, value)
    except ValueError:
        return False
    return True
