"""What a mind reads of the changes between two views."""

from ciga._view import Scene


def test_an_object_percept_tells_new_values_from_those_that_became_unknown(schema):
    scene = Scene(schema, frozenset(), "ann", 0, 0, 8)

    def after(**change):
        before = scene.view()
        scene.apply({"tick": 1, "time": 0, "objects": [{"id": "box", **change}]})
        (box,) = scene.view()._changes_since(before)
        return box.change, box.is_gone, box.updated, box.unknown, box["size"]

    first = {"size": 0.5, "heat": 20.0}
    appeared = after(change="appeared", generation=1, attributes=first, **{"class": "Crate"})
    assert appeared == ("appeared", False, first, [], 0.5)
    assert after(change="changed", unknown=["heat"]) == ("changed", False, {}, ["heat"], 0.5)
    assert after(change="changed", attributes={"size": 2}) == ("changed", False, {"size": 2}, [], 2)
    assert after(change="destroyed") == ("destroyed", True, {}, [], 2)
