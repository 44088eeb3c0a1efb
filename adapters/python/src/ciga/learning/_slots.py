"""The fixed places that objects take in observations and in the arguments of actions."""

from collections.abc import Mapping
from typing import Any, NamedTuple, TypeAlias

from .._conditions import Condition
from .._schema import WORLD, Concept
from .._terms import PerceivedObject, Sighting
from .._view import View, nearest_first
from ._task import Task

Filled: TypeAlias = list[PerceivedObject | None]

_MOST_SLOTS = 1024


class Slot(NamedTuple):
    name: str
    classes: list[Concept]
    """Those whose objects may come to be in it."""
    is_world: bool = False


class Slots:
    """The body itself comes first, then each class of the world's own objects, and then the task's."""

    def __init__(self, body: Concept, task: Task) -> None:
        schema = body.schema
        classes = [each for each in schema.concepts("object") if not each.is_root]
        worlds = [each for each in classes if any(above.iri == WORLD for above in each._lineage)]
        self._memory = task.memory
        self._known: dict[tuple[str, int], dict[str, Any]] = {}
        self._groups: list[tuple[Condition, int]] = []
        self.all = [Slot("self", [body])]

        def add(name: str, where: str, count: int, candidates: list[Concept]) -> None:
            condition = schema.condition(where)
            fitting = [each for each in candidates if condition.of_class(each) is not False]
            if not fitting:
                raise ValueError(f"no object can meet the condition {where!r}")
            if len(self.all) + count > _MOST_SLOTS:
                raise ValueError(f"a task may have {_MOST_SLOTS} slots for objects")
            self._groups.append((condition, count))
            names = [name] if count == 1 else [f"{name}[{place}]" for place in range(count)]
            self.all += [Slot(each, fitting, candidates is worlds) for each in names]

        named = task.objects if isinstance(task.objects, Mapping) else {}
        given = [each for each in worlds if each.definition is None and each.iri != WORLD]
        for world in given:
            if world.name not in named and not any(world in other.parents for other in given):
                add(world.name, f"`{world.iri}`", 1, worlds)
        for where, count in named.items():
            add(where, where, count, classes)
        if isinstance(task.objects, int) and task.objects:
            add("object", f"not `{WORLD}`" if worlds else "", task.objects, classes)

    def fill(self, view: View) -> Filled:
        """Nearest first within each group. One object may be in the slots of several."""
        known = self._recall(view) if self._memory else view.objects()
        filled: Filled = [None if view.is_empty else view.self]
        for condition, count in self._groups:
            found: Filled = [each for each in known if condition.test(each)]
            filled += (found + [None] * count)[:count]
        return filled

    def _recall(self, view: View) -> list[PerceivedObject]:
        """Each object with the last known value of each attribute, such as the colour of one that is now only felt."""
        before, self._known, recalled = self._known, {}, []
        for each in view.objects() + view.remembered():
            identity = each.id, each.generation
            values = self._known[identity] = {**before.get(identity, {}), **each.attributes}
            recalled.append(PerceivedObject(Sighting(*identity, each.type, values), view._origin, each.last_seen))
        return nearest_first(recalled)

    def forget(self) -> None:
        self._known = {}
