"""Evaluates conditions as the game does: true, false, or unknown where a value was not perceived."""

from __future__ import annotations

import operator
from collections.abc import Callable, Iterable
from decimal import Decimal
from functools import cached_property
from typing import TYPE_CHECKING, Any, TypeAlias

from ._names import composed
from ._syntax import Comparison, Expression, Junction, Known, Named, Not, Some, Subject, parse
from ._type_check import checked, suits
from ._values import to_float32

if TYPE_CHECKING:
    from ._schema import Attribute, Concept, Schema
    from ._terms import Term

Test: TypeAlias = Callable[[Any], bool | None]
Check: TypeAlias = bool | Test
"""A condition compiled for one class: a constant, wherever the class alone decides."""

_OPERATORS: dict[str, Callable[[Any, Any], bool]] = {
    "<": operator.lt,
    "<=": operator.le,
    ">": operator.gt,
    ">=": operator.ge,
    "=": operator.eq,
    "!=": operator.ne,
}


class Condition:
    """A test of objects and events, from `Schema.condition`."""

    def __init__(self, schema: Schema, text: str) -> None:
        self.text = text
        self._expression = checked(schema, parse(text))
        self._checks: dict[Concept, Check] = {}

    def test(self, term: Term) -> bool:
        """Whether it is known to hold."""
        return self.evaluate(term) is True

    def evaluate(self, term: Term) -> bool | None:
        """None if that depends on a value which is unknown."""
        check = self._check_for(term.type)
        return check if isinstance(check, bool) else check(term)

    def of_class(self, concept: Concept) -> bool | None:
        """Whether it holds of all members of this very class, or of none. None if that depends on their values."""
        check = self._check_for(concept)
        return check if isinstance(check, bool) else None

    def _check_for(self, concept: Concept) -> Check:
        check = self._checks.get(concept)
        if check is None:
            check = self._checks[concept] = _compiled(self._expression, concept)
        return check

    def __repr__(self) -> str:
        return f"<Condition {self.text}>"


class Definitions:
    """How something comes to belong to a class that its own does not lie under: by meeting a definition."""

    def __init__(self, schema: Schema) -> None:
        self._schema = schema
        self._checks: dict[tuple[Concept, Concept], Check] = {}

    def holds(self, concept: Concept, term: Term) -> bool:
        check = self.check(concept, term.type)
        return check if isinstance(check, bool) else check(term) is True

    def check(self, concept: Concept, given: Concept) -> Check:
        if concept in given._lineage:
            return True
        if (concept, given) not in self._checks:
            ways = [way for defined, way in self._ways.get(concept, ()) if defined.kind in (given.kind, "other")]
            self._checks[concept, given] = _junction(False, (_compiled(way, given) for way in ways))
        return self._checks[concept, given]

    @cached_property
    def _ways(self) -> dict[Concept, list[tuple[Concept, Expression]]]:
        ways: dict[Concept, list[tuple[Concept, Expression]]] = {}
        for defined in self._schema.concepts():
            if defined.definition is not None:
                definition = self._schema.condition(defined.definition)._expression
                for above in defined._lineage:
                    # A definition that demands membership of a class is no way into it.
                    if not above.is_root and not self._demands(definition, above):
                        ways.setdefault(above, []).append((defined, definition))
        return ways

    def _demands(self, expression: Expression, concept: Concept) -> bool:
        if isinstance(expression, Junction):
            demands = (self._demands(operand, concept) for operand in expression.operands)
            return any(demands) if expression.needs_all else all(demands)
        return isinstance(expression, Named) and self._schema.concept(expression.name).is_a(concept)


def _compiled(expression: Expression, given: Concept) -> Check:
    match expression:
        case bool():
            return expression
        case Named(name):
            return given.schema._definitions.check(given.schema.concept(name), given)
        case Not(operand):
            return _negation(_compiled(operand, given))
        case Junction(needs_all, operands):
            return _junction(needs_all, (_compiled(operand, given) for operand in operands))
        case Known(Subject(part="distance")):
            return lambda term: term.distance is not None
        case Comparison(Subject(part="distance"), symbol, literal):
            holds, metres = _OPERATORS[symbol], float(literal.text)
            return lambda term: None if term.distance is None else holds(term.distance, metres)
    attribute = given.attributes.get(expression.subject.attribute)
    if attribute is None:
        return False
    key = attribute.name
    if isinstance(expression, Known):
        return lambda term: key in term._values
    test = _of_list(expression, attribute) if isinstance(expression, Some) else _of_value(expression, attribute)
    if isinstance(test, bool):
        return test
    return lambda term: test(term._values[key]) if key in term._values else None


def _negation(check: Check) -> Check:
    if isinstance(check, bool):
        return not check
    return lambda subject: None if (truth := check(subject)) is None else not truth


def _junction(needs_all: bool, checks: Iterable[Check]) -> Check:
    decisive = not needs_all
    tests: list[Test] = []
    for check in checks:
        if check is decisive:
            return decisive
        if not isinstance(check, bool):
            tests.append(check)

    def evaluate(subject: Any) -> bool | None:
        result: bool | None = needs_all
        for test in tests:
            truth = test(subject)
            if truth is decisive:
                return decisive
            if truth is None:
                result = None
        return result

    return evaluate if tests else needs_all


def _items(value: Any, attribute: Attribute) -> tuple[Any, ...]:
    """A single value counts as a list of one."""
    return value if attribute.is_list else () if value is None else (value,)


def _of_list(some: Some, attribute: Attribute) -> Test:
    def of_item(test: Expression) -> Check:
        if isinstance(test, Comparison):
            return _of_value(test, attribute)
        if isinstance(test, Junction):
            return _junction(test.needs_all, map(of_item, test.operands))
        assert isinstance(test, Not)
        return _negation(of_item(test.operand))

    check = of_item(some.test)
    return lambda value: any(check if isinstance(check, bool) else check(item) for item in _items(value, attribute))


def _of_value(comparison: Comparison, attribute: Attribute) -> Check:
    holds, part, literal = _OPERATORS[comparison.operator], comparison.subject.part, comparison.literal
    if not suits(comparison, attribute):
        return False
    if part == "count":
        return lambda value: holds(len(_items(value, attribute)), float(literal.text))
    constant: object = literal.text
    match attribute.type:
        case "vector":
            axis, constant = "xyz".index(part), to_float32(float(literal.text))
            return lambda value: holds(to_float32(value[axis]), constant)
        case "float":
            constant = to_float32(float(literal.text))
            return lambda value: holds(to_float32(value), constant)
        case "double":
            constant = float(literal.text)
        case "integer":
            constant = Decimal(literal.text)
        case "boolean":
            constant = literal.sort == "true"
        case "enumeration":
            constant = composed(literal.text)
        case "reference" if literal.sort == "none":
            constant = None
    return lambda value: holds(value, constant)
