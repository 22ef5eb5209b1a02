"""Who plays with whom."""

import pytest

from everest_widget import make_groups

CLASS = [f"Pupil {number}" for number in range(40)]


@pytest.mark.parametrize("size", range(2, 7))
def test_nobody_is_left_out_or_alone_and_no_group_is_above_six(size):
    for count in range(2, len(CLASS) + 1):
        groups = make_groups(CLASS[:count], size=size, seed=count)
        sizes = sorted(map(len, groups))
        assert sorted(sum(groups, ())) == sorted(CLASS[:count])
        assert 2 <= sizes[0] <= sizes[-1] <= min(6, sizes[0] + 1)
        assert count % size or set(sizes) == {size}
        assert count > size or len(groups) == 1


@pytest.mark.parametrize(
    ("count", "size", "sizes"),
    [(25, 2, [3] + [2] * 11), (25, 4, [5] + [4] * 5), (7, 6, [4, 3]), (1, 2, [1]), (0, 2, [])],
)
def test_how_the_rest_is_spread(count, size, sizes):
    assert [len(group) for group in make_groups(CLASS[:count], size=size)] == sizes


def test_the_seed_decides_and_the_order_of_the_list_does_not():
    assert make_groups(CLASS, seed=1) == make_groups(reversed(CLASS), seed=1)
    assert make_groups(CLASS, seed=1) != make_groups(CLASS, seed=2)
    assert make_groups(CLASS) != make_groups(CLASS)


def test_anyone_may_meet_anyone():
    pairs = {frozenset(pair) for seed in range(60) for pair in make_groups(CLASS[:6], seed=seed)}
    assert len(pairs) == 15


@pytest.mark.parametrize(
    ("names", "options", "cause"),
    [
        ("Ada", {}, "must be a list"),
        (["Ada", "ada"], {}, "same name"),
        (["Ada", " "], {}, "empty"),
        (["Ada", 7], {}, "must be text"),
        (CLASS, {"size": 1}, "from 2 to 6"),
        (CLASS, {"size": 7}, "from 2 to 6"),
        (CLASS, {"seed": -1}, "seed"),
    ],
)
def test_bad_input(names, options, cause):
    with pytest.raises((TypeError, ValueError), match=cause):
        make_groups(names, **options)
