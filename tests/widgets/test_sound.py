import pytest

from everest_widget import EverestWidget, HintWidget, PracticeWidget
from everest_widget._web.link import read_link
from tests.widgets.view import View


@pytest.mark.parametrize("widget", [EverestWidget, HintWidget, PracticeWidget])
def test_sound_is_off_until_it_is_set_from_either_side(widget):
    assert widget().sound == "off"
    view = View(widget(sound="effects"))
    assert view.traits["sound"] == "effects"
    view.write(sound="speech")
    assert view.widget.sound == "speech"
    with pytest.raises(ValueError, match=r"'sound'.*'off', 'effects'"):
        widget(sound=True)


def test_a_lock_leaves_the_sound_to_the_child():
    view = View(EverestWidget(locked=True))
    view.write(sound="speech", hints="best")
    assert (view.widget.sound, view.widget.hints) == ("speech", "all")


def test_a_link_can_set_it():
    assert read_link("sound=speech")[0].sound == "speech"
    assert "off, effects, speech" in read_link("sound=loud")[1][0]
