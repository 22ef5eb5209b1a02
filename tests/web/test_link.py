import pytest

from everest_widget._web.link import Link, read_link


@pytest.mark.parametrize(
    ("query", "link"),
    [
        ("", Link()),
        ("language=nb&hints=ask&seed=7&short=1&locked=1", Link("nb", "ask", 7, True, True)),
        ("language=NB&short=True&locked=false&seed=0", Link("nb", seed=0, short=True)),
        ("seed=&hints=", Link()),
        ("route=Minus", Link(route="minus")),
        (f"seed={2**80}", Link(seed=2**80)),
        ("hints=off&hints=best", Link(hints="best")),
        ("utm_source=mail&fbclid=1&token=sesame&authuser=0", Link()),
    ],
)
def test_a_good_link_needs_no_note(query, link):
    assert read_link(query) == (link, [])


@pytest.mark.parametrize("name", ["language", "hints", "seed", "short", "locked", "route"])
@pytest.mark.parametrize(
    "value", ["-1", "2.5", "%C2%B2", "%FF", "%00", "9" * 5000, "<b>zz</b>", "{name}zz", "');zz('"]
)
def test_a_bad_value_falls_back_with_a_note_that_does_not_repeat_it(name, value):
    link, (note,) = read_link(f"{name}={value}")
    assert link == Link()
    assert f"“{name}”" in note
    assert value not in note


def test_a_bad_value_spares_the_others_and_is_noted_in_the_links_language():
    link, (note,) = read_link("hints=lots&language=nb&seed=4")
    assert link == Link("nb", seed=4)
    assert note.startswith("«hints» i lenken")
    assert "all, ask, reveal, off, best" in note


@pytest.mark.parametrize(
    ("word", "meant"),
    [("hint", "hints"), ("lock", "locked"), ("lang", "language"), ("Seed", "seed")],
)
def test_a_misspelt_word_is_noted(word, meant):
    link, (note,) = read_link(f"{word}=1")
    assert link == Link()
    assert f"“{meant}”" in note


@pytest.mark.parametrize(
    ("query", "named"),
    [
        ("colour=red&size=2", "“colour”"),
        ("colour&seed=", "“colour”"),
        ("locked", "“locked”"),
        ("go+to+evil.example=1", "“…”"),
        ("questions=8%2B7", "“questions” was left out, because it is for the page practice/"),
        ("kind=make", "“kind” was left out, because it is for the page practice/"),
    ],
)
def test_the_game_names_a_word_that_it_does_not_know(query, named):
    link, (note,) = read_link(query)
    assert (link, named in note) == (Link(), True)


@pytest.mark.parametrize("typed", ["8+7,9-4,4x6,8+?=15", "8%2B7,+9+-+4,4*6,8+%2B+_=15,"])
def test_questions_are_read_as_they_are_typed_into_an_address(typed):
    link, notes = read_link(f"questions={typed}", "practice")
    assert (link.questions, notes) == (("8 + 7", "9 − 4", "4 × 6", "8 + ? = 15"), [])


@pytest.mark.parametrize(
    ("query", "cause"),
    [("questions=8/2", "Write them like"), ("task=eJyr", "cut short"), ("kind=x", "sums, make")],
)
def test_a_practice_names_what_it_cannot_use(query, cause):
    link, (note,) = read_link(query, "practice")
    assert (link, cause in note) == (Link(), True)
