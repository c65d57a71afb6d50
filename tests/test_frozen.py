import pickle
from dataclasses import field, replace

from migrate.frozen import frozen
from migrate.kube.releases import Lifecycle


@frozen(slots=True)
class Point:
    x: int
    label: str = field(default="", compare=False)


@frozen(slots=True)
class Other:
    x: int


@frozen(eq=False)
class Identity:
    x: int


def test_records_of_one_class_compare_and_hash_by_their_fields():
    assert {Point(1, "a"), Point(1, "b"), Point(2), Other(1)} == {Point(1), Point(2), Other(1)}
    assert Point(1) != Other(1)


def test_without_eq_each_is_its_own():
    assert len({Identity(1), Identity(1)}) == 2


def test_it_is_a_dataclass():
    assert repr(replace(Point(1), label="a")) == "Point(x=1, label='a')"
    assert pickle.loads(pickle.dumps(Lifecycle("a", None, None))) == Lifecycle("a", None, None)
