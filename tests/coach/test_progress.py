from everest_widget import Computer, simulate
from everest_widget._coach import simulation


def test_only_a_long_run_shows_a_progress_bar(monkeypatch, capsys):
    monkeypatch.setattr(simulation, "_SECONDS_WITHOUT_BAR", 1000)
    simulate(Computer("Robo"), games=4)
    assert capsys.readouterr() == ("", "")
    monkeypatch.setattr(simulation, "_SECONDS_WITHOUT_BAR", 0)
    for strategy in (Computer("Robo"), "most"):
        simulate(strategy, games=4)
        out, err = capsys.readouterr()
        assert (out, "4/4" in err) == ("", True)
