"""What is known of one object, event, action or answer."""

from __future__ import annotations

import math
from collections.abc import Mapping
from types import MappingProxyType
from typing import TYPE_CHECKING, Any, NamedTuple

from ._values import Vec3

if TYPE_CHECKING:
    from ._schema import Concept


class Term:
    """A class with some of its attributes' values. One that was not perceived is unknown, never false or zero.

    A value is a number, a bool, a str, a `Vec3`, an `Image` or a tuple of those. A reference is an id, or None.
    """

    __slots__ = ("_values", "type")

    def __init__(self, type: Concept, values: Mapping[str, Any]) -> None:
        """Checks nothing; `Concept.term` does."""
        self.type = type
        self._values = values

    @property
    def attributes(self) -> Mapping[str, Any]:
        """The known values."""
        return MappingProxyType(self._values)

    def __getitem__(self, name: str) -> Any:
        """Raises `KeyError` if the value is unknown, and `ValueError` if the class has no such attribute."""
        shown = self.type.attribute(name).name
        if shown not in self._values:
            raise KeyError(f"{self.type.name}.{shown} is unknown: it was not perceived, or not given")
        return self._values[shown]

    def __contains__(self, name: str) -> bool:
        """Whether the class has this attribute, and its value is known."""
        return name in self._values or self.type.schema._property_names.find(name) in self._values

    def get(self, name: str, default: Any = None) -> Any:
        return self[name] if name in self else default  # noqa: SIM401

    @property
    def distance(self) -> float | None:
        """The metres from the perceiving body, if known."""
        return None

    def is_a(self, concept: str | Concept) -> bool:
        """Whether it is known to belong to a class now, be that a defined one or not."""
        schema = self.type.schema
        return schema._definitions.holds(schema.concept(concept), self)

    def matches(self, condition: str) -> bool:
        """Whether it is known to meet a condition, such as `Fire and size > 0.5`."""
        return self.type.schema.condition(condition).test(self)

    def affords(self, action: str | Concept) -> bool:
        """Whether it is known to afford an action, or a more specific one, now."""
        wanted = self.type.schema.concept(action, "action")
        return any(wanted in each.action._lineage and each.condition.test(self) for each in self.type.affordances)

    @property
    def affordances(self) -> list[str]:
        """The names of the actions that it is known to afford now."""
        return list(dict.fromkeys(each.action.name for each in self.type.affordances if each.condition.test(self)))

    def _identity(self) -> tuple[object, ...]:
        return (self.type.iri,)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Term) and self._identity() == other._identity() and self._values == other._values

    def __hash__(self) -> int:
        return hash(self._identity())

    def __repr__(self) -> str:
        return f"{self.type.name}({', '.join(f'{name}={value!r}' for name, value in self._values.items())})"


class Sighting(NamedTuple):
    """One state of an object, which views share for as long as it lasts."""

    id: str
    generation: int
    type: Concept
    values: dict[str, Any]


class PerceivedObject(Term):
    """An object as a body perceived it in one tick. It may stand for its id in an argument."""

    __slots__ = ("_origin", "generation", "id", "last_seen")

    def __init__(self, sighting: Sighting, origin: Vec3 | None, last_seen: float) -> None:
        super().__init__(sighting.type, sighting.values)
        self._origin = origin
        self.id = sighting.id
        self.generation = sighting.generation
        """Differs between two objects to which the game gave the same id in turn."""
        self.last_seen = last_seen
        """The game time of its view, or for a remembered object the time at which it left the view."""

    @property
    def position(self) -> Vec3:
        """Raises `KeyError` if it is unknown."""
        position: Vec3 = self["position"]
        return position

    @property
    def distance(self) -> float | None:
        position = self._values.get("position")
        return None if position is None or self._origin is None else math.dist(position, self._origin)

    def slot(self, name: str) -> Vec3:
        """Where one of its smart-object slots is, such as the place to stand to open a door."""
        offset = self.type.slots.get(name)
        if offset is None:
            raise ValueError(f"{self.type.name} has no slot {name!r}; it has {list(self.type.slots)}")
        x, _, z = self._values.get("facing", (0, 0, 1))
        level = math.hypot(x, z)
        sin, cos = (x / level, z / level) if level else (0, 1)
        return self.position + Vec3(offset.x * cos + offset.z * sin, offset.y, offset.z * cos - offset.x * sin)

    def _identity(self) -> tuple[object, ...]:
        return self.type.iri, self.id, self.generation

    def __repr__(self) -> str:
        return f"<{self.id}: {super().__repr__()}>"
