"""Whatever a file holds, a sound record comes out or the one error that names the file."""

import json

from hypothesis import given
from hypothesis import strategies as st

from everest_widget._practice.practice import Practice
from everest_widget._rules.games import MATCHES
from everest_widget._storage.records import parse_record
from tests.rules.playing import SAMPLES, seeded
from tests.support.games import text

KINDS = (*MATCHES, Practice)
FILES = [path.read_bytes() for path in sorted(SAMPLES.glob("*.json"))]
WORDS = "roll cross play advance end_turn ask sum move top bottom everest jackpot practice sums"

plain = st.one_of(
    st.integers(-1, 13),
    st.sampled_from([*WORDS.split(), "make", "ways", "best", "Ada", "\ud800", 10**400]),
    st.sampled_from([None, True, False, 2.0, float("nan"), float("inf")]),
    st.text(max_size=3),
    st.sampled_from([[2] * 500, "a" * 500]),  # No message may repeat all of these.
)
values = st.recursive(
    plain,
    lambda inner: st.lists(inner, max_size=4) | st.dictionaries(st.text(max_size=2), inner),
    max_leaves=6,
)


def check(data):
    try:
        record = parse_record(data, "fuzz.json", KINDS)
    except ValueError as error:
        message = str(error)
    else:
        saved = text(record)
        assert text(parse_record(saved.encode(), "again.json", KINDS)) == saved
        return
    assert message.startswith("Can't load fuzz.json: ")
    assert len(message.encode()) < 400
    # These would be Python's words, and not the cause.
    assert not any(word in message for word in ("object is", "unhashable", "operand", "codec"))


def places(node):
    """Each list or object in the JSON with one of its keys."""
    if isinstance(node, list | dict):
        for key in list(node) if isinstance(node, dict) else range(len(node)):
            yield node, key
            yield from places(node[key])


def test_half_a_character():
    check(FILES[0].replace(b'"version": 1', b'"version": "\\ud800"'))


@seeded(200)
@given(st.binary() | values.map(lambda value: json.dumps(value).encode()))
def test_anything_at_all(data):
    check(data)


@seeded(400)
@given(st.sampled_from(FILES), st.integers(0, 9_999), st.integers(0, 4), st.binary(max_size=4))
def test_damaged_bytes(data, place, length, patch):
    place %= len(data)
    check(data[:place] + patch + data[place + length :])


@seeded(800)
@given(st.sampled_from(FILES), st.integers(0, 9_999), st.sampled_from("=-+"), values)
def test_a_value_changed_dropped_or_doubled(data, place, edit, value):
    content = json.loads(data)
    everywhere = list(places(content))
    node, key = everywhere[place % len(everywhere)]
    if edit == "-":
        del node[key]
    elif edit == "+" and isinstance(node, list):
        node.insert(key, node[key])
    else:
        node[key] = value
    check(json.dumps(content).encode())
