"""What a slip is told. The transcripts have what counts as one."""

import pickle

import numpy as np
import pytest

import ciga


@pytest.mark.parametrize(
    ("condition", "complaint"),
    [
        ("Door or Crat", "column 9: unknown class or attribute 'Crat'; did you mean 'Crate'?"),
        ("color = red", "column 1: unknown attribute 'color'; did you mean 'colour'?"),
        ("colour = blue", "column 10: 'colour' is one of green, red"),
        ("Crate && open", "column 7: unexpected '&'; write 'and'"),
        ("marks > 1", "column 9: 'marks' is a list; use contains, some or .count"),
        ("label = 'x", "column 9: the ' that opens here is never closed"),
        ("(" * 65, "column 65: a condition nests at most 64 deep"),
        ("Door or " * 3000, "column 16385: a condition has at most 16384 characters"),
    ],
    ids=lambda text: text[:20],
)
def test_a_bad_condition_names_its_column(schema, condition, complaint):
    with pytest.raises(ValueError, match="column") as caught:
        schema.condition(condition)
    assert str(caught.value) == complaint


def test_the_deepest_condition_that_is_allowed_works(schema):
    assert schema.concept("Door").term().matches("(" * 64 + "Door" + ")" * 64)


def test_a_bad_term_lists_every_problem(schema):
    with pytest.raises(ValueError, match="Crate") as caught:
        schema.concept("Crate").term(size=-1, colour="Red", marks=[1, 2.5], lable="x", heat=10**400, position={1, 2, 3})
    assert str(caught.value).split("; ") == [
        "Crate: 'size' must be a finite 32-bit number >= 0, not -1",
        "'colour' must be one of green, red, not 'Red'",
        "did you mean 'red'?",
        "item 2 of 'marks' must be a whole number, not 2.5",
        "Crate has no attribute 'lable'",
        "did you mean 'label'?",
        "'heat' must be a finite number, not 100000000000000000...0000000000000000000",
        "'position' must be a vector of three finite numbers, not {1, 2, 3}",
    ]


@pytest.mark.parametrize("number", [float("nan"), float("inf"), "1", b"1", [1]])
@pytest.mark.parametrize("name", ["size", "heat"])
def test_only_a_finite_number_is_one(schema, name, number):
    with pytest.raises(ValueError, match="must be a finite"):
        schema.concept("Crate").term({name: number})


def test_numpy_values_become_plain_ones(schema):
    crate = schema.concept("Crate").term(size=np.float32(0.5), marks=np.arange(2.0), position=[np.int8(1), 2, 3])
    assert repr(crate) == "Crate(size=0.5, marks=(0, 1), position=Vec3(x=1, y=2, z=3))"
    assert schema.concept("Door").term(open=np.True_)["yard:open"] is True


def test_vectors_add_and_do_not_concatenate():
    assert 2 * (ciga.Vec3(1, 2, 3) + ciga.Vec3(1, 0, 0)) - (0, 0, 1) == (4, 4, 5)


def test_an_error_can_cross_between_the_processes_of_a_vector_environment():
    assert pickle.loads(pickle.dumps(ciga.Refused("busy", "it is busy"))).code == "busy"


def test_only_a_partial_term_may_lack_a_required_argument(schema):
    assert schema.concept("Walk").partial_term().attributes == {}
    with pytest.raises(ValueError, match="'destination' is required"):
        schema.concept("Walk").term()


def test_ancestors_are_nearest_first_and_leave_out_the_class_itself(schema):
    assert [each.name for each in schema.concept("Worker").ancestors][-1] == "Object"
    assert schema.concept("Object").ancestors == ()
