"""What a body perceives and remembers of objects."""

from __future__ import annotations

import math
from collections.abc import Iterable, Mapping
from typing import Any, Literal, NamedTuple, TypeAlias

from ._schema import BODY_ACTIONS, Concept, Schema
from ._terms import PerceivedObject, Sighting
from ._values import Json, Vec3

Change: TypeAlias = Literal["appeared", "changed", "disappeared", "destroyed"]


class ObjectPercept(PerceivedObject):
    """A change to one object, with all that is known of it now; or, if it has left, all that was last known."""

    __slots__ = ("_earlier", "change")

    def __init__(
        self, change: Change, sighting: Sighting, earlier: Mapping[str, Any], origin: Vec3 | None, time: float
    ) -> None:
        super().__init__(sighting, origin, time)
        self._earlier = earlier
        self.change = change

    @property
    def is_gone(self) -> bool:
        """Whether it has disappeared or been destroyed."""
        return self.change in ("disappeared", "destroyed")

    @property
    def updated(self) -> dict[str, Any]:
        """The attributes that have a new value."""
        return {name: value for name, value in self._values.items() if (name, value) not in self._earlier.items()}

    @property
    def unknown(self) -> list[str]:
        """The names of the attributes that were known, and no longer are."""
        return [name for name in self._earlier if name not in self._values]

    def __repr__(self) -> str:
        return f"<{self.id} {self.change}: {self.updated}>"


class _Departure(NamedTuple):
    sighting: Sighting
    time: float
    destroyed: bool


def nearest_first(objects: Iterable[PerceivedObject]) -> list[PerceivedObject]:
    return sorted(objects, key=lambda each: (math.inf if (metres := each.distance) is None else metres, each.id))


class View:
    """All that a body perceived at the end of one tick. Immutable. Lists are nearest first, and ties go by id."""

    def __init__(self, scene: Scene) -> None:
        self._schema = scene.schema
        self._unimplemented = scene.unimplemented
        self._body = scene.body
        self._seen = scene.seen
        self._departed = scene.departed
        own = self._seen.get(self._body)
        self._origin = own.values.get("position") if own else None
        self.tick = scene.tick
        self.time = scene.time

    @property
    def is_empty(self) -> bool:
        """Whether the body has yet to sense, in this world. After that it perceives at least itself."""
        return not self._seen

    @property
    def self(self) -> PerceivedObject:
        """The body itself. Raises `LookupError` if it has not sensed yet."""
        own = self.object(self._body)
        if own is None:
            raise LookupError(f"the body {self._body!r} has not sensed yet; wait for next()")
        return own

    def can(self, action: str | Concept) -> bool:
        """Whether the game implements an action, and the body has it now. Only an `Adaptable` one can lose it."""
        name = self._schema.concept(action, "action").name
        return name not in self._unimplemented and self._body_has(name)

    def _body_has(self, name: str) -> bool:
        own = self.object(self._body)
        return own is None or name in own.get(BODY_ACTIONS, (name,))

    def object(self, id: str) -> PerceivedObject | None:
        sighting = self._seen.get(id)
        return PerceivedObject(sighting, self._origin, self.time) if sighting else None

    def objects(self, condition: str = "") -> list[PerceivedObject]:
        """Those in view that meet a condition such as `Fire and size > 0.5`, but for the body itself."""
        return nearest_first(filter(self._schema.condition(condition).test, self._others()))

    def nearest(self, condition: str = "") -> PerceivedObject | None:
        return next(iter(self.objects(condition)), None)

    def affording(self, action: str | Concept) -> list[PerceivedObject]:
        """Those in view that, by what is perceived of them, afford this action or one below it."""
        wanted = self._schema.concept(action, "action")
        return nearest_first(each for each in self._others() if each.affords(wanted))

    def remembered(self, condition: str = "") -> list[PerceivedObject]:
        """Those that have left the view and were not seen to be destroyed, as they last were, most recent first."""
        gone = (each for id, each in reversed(self._departed.items()) if not each.destroyed and id not in self._seen)
        objects = (PerceivedObject(each.sighting, self._origin, each.time) for each in gone)
        return list(filter(self._schema.condition(condition).test, objects))

    def last_seen(self, id: str) -> PerceivedObject | None:
        """The object as it was last perceived: from the view, or else from memory."""
        gone = self._departed.get(id)
        if id in self._seen or gone is None or gone.destroyed:
            return self.object(id)
        return PerceivedObject(gone.sighting, self._origin, gone.time)

    def _others(self) -> Iterable[PerceivedObject]:
        return (PerceivedObject(each, self._origin, self.time) for id, each in self._seen.items() if id != self._body)

    def _changes_since(self, before: View) -> list[ObjectPercept]:
        left, others = [], []
        for id, old in before._seen.items():
            if id not in self._seen or self._seen[id].generation != old.generation:
                gone = self._departed.get(id)
                destroyed = gone is not None and gone.destroyed and gone.sighting.generation == old.generation
                how: Change = "destroyed" if destroyed else "disappeared"
                left.append(ObjectPercept(how, old, old.values, self._origin, before.time))
        for id, new in self._seen.items():
            earlier = before._seen.get(id)
            if earlier is None or earlier.generation != new.generation:
                others.append(ObjectPercept("appeared", new, {}, self._origin, self.time))
            elif earlier is not new and earlier.values != new.values:
                others.append(ObjectPercept("changed", new, earlier.values, self._origin, self.time))
        return left + others

    def __repr__(self) -> str:
        return f"<View of {self._body!r} at tick {self.tick}: {self.objects()}>"


class Scene:
    """Follows the game's changes to one body's objects. It copies a table only when a view still has it."""

    def __init__(
        self, schema: Schema, unimplemented: frozenset[str], body: str, tick: int, time: float, remember: int
    ) -> None:
        self.schema = schema
        self.unimplemented = unimplemented
        self.body = body
        self.tick = tick
        self.time = time
        self.seen: dict[str, Sighting] = {}
        self.departed: dict[str, _Departure] = {}
        self._remember = remember
        self._view: View | None = None
        self._shares_seen = self._shares_departed = False

    def view(self) -> View:
        if self._view is None:
            self._view = View(self)
            self._shares_seen = self._shares_departed = True
        return self._view

    def clear(self) -> None:
        self.seen, self.departed, self._view = {}, {}, None

    def apply(self, percepts: Json) -> None:
        self.tick, self.time, self._view = percepts["tick"], percepts["time"], None
        for change in percepts.get("objects", ()):
            if self._shares_seen:
                self.seen, self._shares_seen = dict(self.seen), False
            id = change["id"]
            match change["change"]:
                case "appeared":
                    type = self.schema.concept(change["class"])
                    self.seen[id] = Sighting(
                        id, change["generation"], type, type._decoded(change.get("attributes", {}))
                    )
                case "changed":
                    old = self.seen[id]
                    values = old.values | old.type._decoded(change.get("attributes", {}))
                    for name in change.get("unknown", ()):
                        values.pop(name, None)
                    self.seen[id] = Sighting(id, old.generation, old.type, values)
                case "disappeared" | "destroyed" as how:
                    self._depart(self.seen.pop(id), destroyed=how == "destroyed")

    def _depart(self, sighting: Sighting, *, destroyed: bool) -> None:
        if self._shares_departed:
            self.departed, self._shares_departed = dict(self.departed), False
        self.departed.pop(sighting.id, None)
        self.departed[sighting.id] = _Departure(sighting, self.time, destroyed)
        if len(self.departed) > self._remember:
            del self.departed[next(iter(self.departed))]
