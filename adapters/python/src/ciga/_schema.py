"""The game's ontology, as the link carries it."""

from __future__ import annotations

import math
from collections.abc import Mapping
from functools import cached_property, lru_cache
from types import MappingProxyType
from typing import Any, Literal, NamedTuple, TypeAlias

from ._conditions import Condition, Definitions
from ._names import Names, hint
from ._rules import canonical, decoded
from ._terms import Term
from ._values import Json, Vec3

Kind: TypeAlias = Literal["object", "event", "action", "query", "answer", "other"]
ValueType: TypeAlias = Literal[
    "float", "double", "integer", "boolean", "text", "enumeration", "vector", "image", "reference"
]

WORLD = "urn:ciga:core#World"
BODY_ACTIONS = "urn:ciga:core#bodyActions"
BODY_SENSES = "urn:ciga:core#bodySenses"
BODY_RESOURCES = "urn:ciga:core#bodyResources"

_VERSION = 1
_MOST_ITEMS = 65_536


class Attribute:
    """A property as it applies to one class. For a list, the type and the limits are those of each item."""

    def __init__(self, schema: Schema, declared: Json, of_property: Json) -> None:
        self._schema = schema
        self._referent: str = declared.get("referent", "true")
        self.name: str = declared["name"]
        self.iri: str = of_property["iri"]
        self.type: ValueType = declared["type"]
        self.description: str = of_property.get("description", "")
        self.unit: str = of_property.get("unit", "")
        self.is_list: bool = declared.get("list", False)
        self.min_count: int = declared.get("minCount", 0)
        self.max_count: int = declared.get("maxCount", _MOST_ITEMS if self.is_list else 1)
        self.choices: tuple[Any, ...] = tuple(declared.get("choices", ()))
        self.min: float = declared.get("min", -math.inf)
        self.max: float = declared.get("max", math.inf)
        self.min_exclusive: bool = declared.get("minExclusive", False)
        self.max_exclusive: bool = declared.get("maxExclusive", False)
        self.min_length: int = declared.get("minLength", 0)
        self.max_length: int = declared.get("maxLength", _MOST_ITEMS)

    @property
    def is_required(self) -> bool:
        return self.min_count > 0

    @cached_property
    def referent(self) -> Condition:
        """What an object must meet to be referred to."""
        return self._schema.condition(self._referent)

    def __repr__(self) -> str:
        return f"<Attribute {self.name}: {'list of ' * self.is_list}{self.type}>"


class Affordance(NamedTuple):
    action: Concept
    condition: Condition


class Concept:
    """A class of the ontology. A schema has one instance for each."""

    def __init__(self, schema: Schema, declared: Json) -> None:
        self._declared = declared
        self.schema = schema
        self.name: str = declared["name"]
        self.iri: str = declared["iri"]
        self.kind: Kind = declared["kind"]
        self.description: str = declared.get("description", "")
        self.definition: str | None = declared.get("definition")
        self.senses: tuple[str, ...] = tuple(declared.get("senses", ()))
        self.resources: tuple[str, ...] = tuple(declared.get("resources", ()))
        self.annotations: Mapping[str, list[str]] = MappingProxyType(declared.get("annotations", {}))

    @cached_property
    def parents(self) -> tuple[Concept, ...]:
        return tuple(self.schema.concept(name) for name in self._declared.get("parents", ()))

    @cached_property
    def _lineage(self) -> frozenset[Concept]:
        return frozenset((self, *self.ancestors))

    @cached_property
    def ancestors(self) -> tuple[Concept, ...]:
        """Every class above it, nearest first."""
        found = [self]
        for each in found:
            found += [parent for parent in each.parents if parent not in found]
        return tuple(found[1:])

    @property
    def is_root(self) -> bool:
        """Whether it is the core's `Object`, `Event`, `Action`, `Query` or `Answer`."""
        return self.iri == "urn:ciga:core#" + self.kind.capitalize()

    def is_a(self, other: str | Concept) -> bool:
        """Whether it is that class or lies under it. `Term.is_a` also goes by definitions."""
        return self.schema.concept(other) in self._lineage

    @cached_property
    def attributes(self) -> Mapping[str, Attribute]:
        """Its own and its inherited ones, by name. Those of an action or a query are its arguments."""
        return MappingProxyType(
            {
                each["name"]: Attribute(self.schema, each, self.schema._properties[each["name"]])
                for each in self._declared.get("attributes", ())
            }
        )

    def attribute(self, name: str) -> Attribute:
        found = self.attributes.get(name) or self.attributes.get(self.schema._property_names.find(name) or "")
        if found is None:
            raise ValueError(f"{self.name} has no attribute {name!r}{hint(name, self.attributes)}")
        return found

    @cached_property
    def affordances(self) -> tuple[Affordance, ...]:
        """All that an object of this class may afford, each with its condition."""
        return tuple(
            Affordance(self.schema.concept(each["action"]), self.schema.condition(each.get("when", "true")))
            for each in self._declared.get("affordances", ())
        )

    @cached_property
    def slots(self) -> Mapping[str, Vec3]:
        """The offset of each smart-object slot, in the object's own frame."""
        return MappingProxyType({each["name"]: Vec3(*each["offset"]) for each in self._declared.get("slots", ())})

    def term(self, values: Mapping[str, Any] | None = None, /, **more: Any) -> Term:
        """A term of this class, such as an action with its arguments. Raises `ValueError` with every problem."""
        return self._checked({**(values or {}), **more}, complete=True)

    def partial_term(self, values: Mapping[str, Any] | None = None, /, **more: Any) -> Term:
        """Like `term`, but required attributes may be missing, as in the content of a message."""
        return self._checked({**(values or {}), **more}, complete=False)

    def _checked(self, given: Mapping[str, Any], *, complete: bool) -> Term:
        values: dict[str, Any] = {}
        named: set[str] = set()
        problems: list[str] = []
        for name, value in given.items():
            try:
                attribute = self.attribute(name)
                if value is None and (attribute.type != "reference" or attribute.is_list or attribute.is_required):
                    continue
                if attribute.name in named:
                    raise ValueError(f"{attribute.name!r} is given twice")
                named.add(attribute.name)
                values[attribute.name] = canonical(attribute, value)
            except ValueError as problem:
                problems.append(str(problem))
        if complete:
            problems += [
                f"{n!r} is required" for n, each in self.attributes.items() if each.is_required and n not in named
            ]
        if problems:
            raise ValueError(f"{self.name}: {'; '.join(problems)}")
        return Term(self, values)

    def _decoded(self, values: Json) -> dict[str, Any]:
        attributes = self.attributes
        return {name: decoded(attributes[name], value) for name, value in values.items()}

    def __repr__(self) -> str:
        return f"<Concept {self.name}>"


class Schema:
    """Every class of a game. Classes and attributes go by short name, `prefix:name` or IRI."""

    def __init__(self, declared: Json) -> None:
        """Takes the parsed JSON of a welcome's `schema`, or of a file from `ciga compile`."""
        if declared["version"] != _VERSION:
            raise ValueError(f"the schema has version {declared['version']}, and this package reads {_VERSION}")
        self.senses: tuple[str, ...] = tuple(declared.get("senses", ()))
        self.resources: tuple[str, ...] = tuple(declared.get("resources", ()))
        self._properties: dict[str, Json] = {each["name"]: each for each in declared.get("properties", ())}
        self._property_names = Names(self._properties.values())
        self._class_names = Names(declared["classes"])
        self._classes = {each["name"]: Concept(self, each) for each in declared["classes"]}
        self._definitions = Definitions(self)
        self._conditions = lru_cache(maxsize=4096)(lambda text: Condition(self, text))

    def concepts(self, kind: Kind | None = None) -> list[Concept]:
        return [each for each in self._classes.values() if kind in (None, each.kind)]

    def concept(self, name: str | Concept, kind: Kind | None = None) -> Concept:
        """Raises `ValueError` if there is no such class of that kind."""
        if isinstance(name, Concept):
            if name.schema is self and kind in (None, name.kind):
                return name
            name = name.iri
        found = self._classes.get(name) or self._classes.get(self._class_names.find(name) or "")
        if found is None or kind not in (None, found.kind):
            raise ValueError(f"unknown {kind or 'class'} {name!r}{hint(name, (c.name for c in self.concepts(kind)))}")
        return found

    def condition(self, text: str) -> Condition:
        """Compiles a condition such as `Fire and size > 0.5`. Raises `ValueError`, which names the column."""
        return self._conditions(text)

    @cached_property
    def _uses(self) -> dict[str, list[Attribute]]:
        """One property may have different types on different classes."""
        uses: dict[str, dict[object, Attribute]] = {}
        for concept in self._classes.values():
            for name, each in concept.attributes.items():
                uses.setdefault(name, {}).setdefault((each.type, each.is_list, each.choices), each)
        return {name: list(kinds.values()) for name, kinds in uses.items()}

    def _read_term(self, sent: Json) -> Term:
        concept = self.concept(sent["class"])
        return Term(concept, concept._decoded(sent.get("attributes", {})))
