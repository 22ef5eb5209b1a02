"""Lists in the encodings that teachers' programs save, and letters that were lost."""

import io

import pytest

from everest_widget import read_class_list

pytestmark = pytest.mark.filterwarnings("error")

SAVED = [
    ("cp1251", "Ім’я;Клас", "Олена,Андрій,Софія,Ївга,Євген,Ілля"),
    ("cp1256", "الاسم;الصف", "محمد,فاطمة,أحمد,مريم,ليلى,يوسف"),
    ("cp1250", "Imię;Klasa", "Łukasz,Michał,Jaś,Żaneta,Małgorzata,Paweł"),
    ("cp1254", "Name;Class", "Ayşe,Işık,Barış,İsmail,Aydın,Yağmur"),
    ("cp1252", "Navn;Klasse", "Bjørn,Åse,Søren,Kåre,Øyvind,Märta"),
    ("mac-roman", "Navn;Klasse", "Bjørn,Åse,Søren,Kåre,Øyvind,Märta"),
]


def read(text):
    return read_class_list(io.StringIO(text))


@pytest.mark.parametrize(("encoding", "header", "names"), SAVED)
def test_a_code_page_is_detected_with_a_warning_or_given(encoding, header, names):
    names = tuple(names.split(","))
    text = "\r\n".join([header, *(f"{name};3B" for name in names)])
    with pytest.warns(UserWarning, match="it was read as .* pass encoding="):
        assert read_class_list(io.BytesIO(text.encode(encoding))) == names
    assert read_class_list(io.BytesIO(text.encode(encoding)), encoding=encoding) == names
    assert read_class_list(io.BytesIO(text.encode())) == names


def test_letters_in_other_columns_give_no_warning():
    assert read_class_list(io.BytesIO("Navn;Lag\nAda;Rød".encode("cp1252"))) == ("Ada",)


@pytest.mark.parametrize("encoding", ["klingon", "", "hex", 1252])
def test_an_unknown_encoding(encoding):
    with pytest.raises(ValueError, match="encoding must be"):
        read_class_list(io.BytesIO(b"Ada"), encoding=encoding)


def test_an_encoding_that_does_not_fit_is_an_error_with_the_remedy():
    with pytest.raises(ValueError, match=r"row 2 .*Garbled.*encoding=.*UTF-8"):
        read_class_list(io.BytesIO("Ada\nÅse".encode("cp1252")), encoding="utf-8")


@pytest.mark.parametrize("name", ["Олена", "Michał"])
@pytest.mark.parametrize("layout", ["Ada\n{}", "Name;Team\n{};Red\nAda;Red", "Ada, Emil, {}"])
def test_letters_that_were_lost_in_saving(name, layout):
    with pytest.raises(ValueError, match="Garbled or lost letters"):
        read_class_list(io.BytesIO(layout.format(name).encode("cp1252", "replace")))


@pytest.mark.parametrize("name", ["Łukasz", "Олена", "محمد", "Åse"])
def test_garbling_that_was_saved_again_is_found_too(name):
    with pytest.raises(ValueError, match="Garbled"):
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
        "Bjørn,Søren,Kiær,Schiøtz,Bøe,Åse,Märta,Väinö,Tõnu,Jürgen,Weiß",
        "Hélène,François,Noël,Anaïs,Benoît,Niccolò,Mosè,Mercè,Antònia,Bình",
        "João,Simões,Guimarães,Inês,Iñigo,Begoña,Núñez,Mª José,Siobhán,Oisín",
        "Þórunn,Guðrún,Hafþór,Steinþóra,Dagný,Ýr,Angantýr,Sigurður,Hörður,Dýrleif",
        "Brontë,Berîvan,Sìne,M.ª Carmen,Sa’id–Ali",
    ],
)
def test_western_names_are_read_from_windows_1252(names):
    saved = io.BytesIO(names.replace(",", "\n").encode("cp1252"))
    with pytest.warns(UserWarning, match="Windows-1252"):
        assert read_class_list(saved) == tuple(names.split(","))


@pytest.mark.parametrize("name", ["Bjørn", "Synnøve", "Øystein", "Håkon", "Zoë", "Seán", "Siân"])
def test_one_western_name_among_plain_ones(name):
    text = f"Ada,Emil,Nora,Jakob,Emma,Noah,Olivia,Filip,Sofie,Lucas,Ella,{name},".replace(
        ",", "\r\n"
    )
    with pytest.warns(UserWarning, match="it was read as"):
        assert read_class_list(io.BytesIO(text.encode("cp1252")))[-1] == name


@pytest.mark.parametrize("heading", ["Прізвище та ім'я", "ПІБ учня", "اسم الطالبة"])
def test_a_heading_in_another_language(heading):
    assert read(f"{heading}\nAda\nEmil") == ("Ada", "Emil")


def test_a_file_in_two_encodings_is_refused():
    with pytest.raises(ValueError, match="Garbled"):
        read_class_list(io.BytesIO("Bjørn\nÅse\n".encode() + "Søren\n".encode("cp1252")))
