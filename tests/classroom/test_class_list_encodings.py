"""Names in a wrong encoding are refused, and true ones are not."""

import io

import pytest

from everest_widget import read_class_list


def read(text):
    return read_class_list(io.StringIO(text))


@pytest.mark.parametrize(
    ("name", "encoding"),
    [
        *[(name, "cp1250") for name in ("Łukasz", "Michał", "Jaś", "Żaneta")],
        *[(name, "cp1250") for name in ("Jiří", "Vojtěch", "Anička", "Babić", "Đuro", "Gergő")],
        *[(name, "cp1250") for name in ("Kamiński", "Mădălina", "Ionuţ", "Rareş", "Ştefan")],
        *[(name, "cp1254") for name in ("Ayşe", "Işık", "Barış", "İsmail", "Aydın")],
        *[(name, "cp1257") for name in ("Šarūnas", "Mažvydas")],
        *[(name, "mac-roman") for name in ("Kåre", "René", "Émile", "Øyvind", "Pär")],
        *[(name, "mac-roman") for name in ("Björn", "Ramón", "Zoë", "Begoña")],
        *[("Олена", "cp1251"), ("محمد", "cp1256"), ("Bjørn", "cp850"), ("José", "cp850")],
        *[("Олена", "ascii"), ("Michał", "cp1252")],
    ],
)
@pytest.mark.parametrize("layout", ["Ada\n{}", "Name;Team\n{};Red\nAda;Red", "Ada, Emil, {}"])
def test_a_wrong_encoding_is_an_error_with_the_remedy(name, encoding, layout):
    with pytest.raises(ValueError, match=r"garbled or lost letters\. Save .* UTF-8"):
        read_class_list(io.BytesIO(layout.format(name).encode(encoding, "replace")))


@pytest.mark.parametrize("name", ["Łukasz", "Олена", "محمد", "Åse"])
def test_garbling_that_was_saved_again_is_found_too(name):
    with pytest.raises(ValueError, match="garbled"):
        read(f"Ada\n{name.encode().decode('cp1252', 'replace')}")


def test_true_names_are_not_taken_for_garbling_or_remarks():
    names = (
        "Łukasz,Þór,Žofie,UROŠ,Zoë,O’Neil,Lebœuf,Phœbe,DŽenan,Mª José,Ørjan «Ørn»,Ọlá,Page,Ta,Mor,"
        "Jimmy Page,Max,Nom,Mean,MS Dhoni,Dato,Ada 2,Missy,Farah"
    )
    assert read(names.replace(",", "\n")) == tuple(names.split(","))


@pytest.mark.parametrize(
    "names",
    [
        "Þórunn,Guðrún,Hafþór,Steinþóra,Dagný,Ýr,Angantýr,Sigurður,Hörður,Dýrleif",
        "Bjørn,Søren,Kiær,Schiøtz,Bøe,Åse,Märta,Väinö,Tõnu,Jürgen,Weiß",
        "Hélène,François,Noël,Anaïs,Benoît,Niccolò,Mosè,Mercè,Antònia,Bình",
        "João,Simões,Guimarães,Inês,Iñigo,Begoña,Núñez,Mª José,Siobhán,Oisín",
        "Brontë,Berîvan,Sìne,M.ª Carmen,Sa’id–Ali",
    ],
)
def test_western_names_are_read_from_windows_1252(names):
    saved = "Name;Guardian\n" + "".join(f"{name};Jiøí Ayþe\n" for name in names.split(","))
    assert read_class_list(io.BytesIO(saved.encode("cp1252"))) == tuple(names.split(","))


@pytest.mark.parametrize(
    ("names", "encoding"),
    [
        ("Şeyma,Yağmur,Oğuz", "cp1254"),
        ("Jānis,Eglė,Rūta", "cp1257"),
        ("María,Lucía,Sofía", "mac-roman"),
    ],
)
def test_three_names_that_are_seldom_spelt_so_give_the_encoding_away(names, encoding):
    with pytest.raises(ValueError, match="row 2 has garbled"):
        read_class_list(io.BytesIO(f"Ada,{names}".replace(",", "\n").encode(encoding)))


def test_a_name_that_looks_swapped_is_taken_as_it_is_from_a_file_in_unicode():
    assert read_class_list(io.BytesIO("Ada\nFañch".encode())) == ("Ada", "Fañch")
