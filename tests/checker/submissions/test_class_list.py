import pytest

from game.checker.submissions.class_list import LARGEST_LIST, MOST_NAMES, ListedPupil, read_class_list
from game.checker.submissions.files import BadInput
from game.checker.submissions.hand_ins import find_hand_ins
from tests.support.hand_ins import found_in, write_files, zipped

NOTHING = "Nothing was handed in."


def read(tmp_path, content):
    return read_class_list(write_files(tmp_path, {"list.csv": content}) / "list.csv")


@pytest.mark.parametrize(
    "text",
    [
        "Ben Sample\nJosé Muñoz\nAna Li\n",
        "Class 7B:\r\n\r\n1. Ben  Sample \r\n2. José\xa0Muñoz\r\n3. Ana Li",
        "Ben Sample, José Muñoz, Ana Li",
        "Ben,Sample\nJosé,Muñoz\nAna,Li\n",
        "11\tBen Sample\t7B\n12\tJosé Muñoz\t7B\n13\tAna Li\t7B\n",
        'Name\n"Ben\nSample"\nJosé Muñoz\nAna Li\n',
        "Name\nBen Sample\nJosé Muñoz\nAna Li\n",
        "sep=;\nRegister;;\n;;\nSurname;First name;Form\nSample;Ben;7B\nMuñoz;José;7B\nLi;Ana;7B\n",
        "Nombre,Apellido(s),Correo\nBen,Sample,b@x.org\nJosé,Muñoz,j@x.org\nAna,Li,a@x.org\n",
        'Student,ID\n  Points Possible,\nBen Sample,1\nJosé Muñoz,2\nAna Li,3\n"Student, Test",4\n',
        "# Autumn term, room 4\n#Zoe Left\n#,Name\n1,Ben Sample\n2,José Muñoz\n3,Ana Li\n",
        "#1,#sampleb,Ben,Sample,#\n#2,#munozj,José,Muñoz,#\n#3,#lia,Ana,Li,#\n",
        "Last Name,First Name,Email Address,Quiz\nDate,,,3 May\nPoints,,,10\nClass average,,,7\n"
        "Sample,Ben,b@x.org,7\nMuñoz,José,j@x.org,7\nLi,Ana,a@x.org,7\n",
        "Apellidos,Nombre,Prueba\nFecha,,3 may\nPuntos,,10\nSample,Ben,7\nMuñoz,José,7\nLi,Ana,7\n",
        "Name,Surname\nBen Sample,Sample\nJosé Muñoz,Muñoz\nAna Li,Li\n",
    ],
)
@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_a_list_is_read_as_people_save_it(tmp_path, text, encoding):
    pupils = read(tmp_path, text.encode(encoding))
    assert [each.name for each in pupils] == ["Ben Sample", "José Muñoz", "Ana Li"]


def test_a_chinese_list_is_read(tmp_path):
    pupils = read(tmp_path, "学号,姓名\n01,王芳\n02,李明\n".encode("gbk"))
    assert pupils == [ListedPupil("王芳", ("01",)), ListedPupil("李明", ("02",))]


def test_brightspace_marks_its_ids_with_a_hash(tmp_path):
    text = "OrgDefinedId,Username,Last Name,First Name,End-of-Line Indicator\n#400123,#doej,Doe,John,#\n"
    assert read(tmp_path, text) == [ListedPupil("John Doe", ("400123", "doej"))]


@pytest.mark.parametrize(
    "surnames",
    [
        "Apellido paterno,Apellido materno",
        "Primer apellido,Segundo apellido",
        "APELLIDO 1,APELLIDO 2",
        "1er apellido,2º apellido",
    ],
)
def test_both_spanish_surnames_are_kept(tmp_path, surnames):
    text = (
        f"{surnames},Nombre(s),Dirección de correo electrónico\nRuiz,Gil,Ana,a@x.org\nRuiz,Paz,Ana,b@x.org\n"
    )
    assert read(tmp_path, text) == [
        ListedPupil("Ana Ruiz Gil", ("a@x.org",)),
        ListedPupil("Ana Ruiz Paz", ("b@x.org",)),
    ]


@pytest.mark.parametrize(
    "text",
    [
        "姓,名\n王,伟\n李,小明\n",
        "名字,姓氏,电子邮件地址\n伟,王,w@x.org\n小明,李,l@x.org\n",
        "First name,Last name\n伟,王\n小明,李\n",
        "姓,姓名\n王,王伟\n李,李小明\n",
        "王,伟\n李,小明\n",
    ],
)
def test_a_chinese_name_has_its_surname_first(tmp_path, text):
    assert [each.name for each in read(tmp_path, text)] == ["王伟", "李小明"]


def test_a_list_from_excel_for_mac_is_read(tmp_path):
    pupils = read(tmp_path, "Name\rJosé Núñez\rAna Li\r".encode("mac-roman"))
    assert [each.name for each in pupils] == ["José Núñez", "Ana Li"]


@pytest.mark.parametrize(
    ("content", "message"),
    [
        pytest.param("Name\n", "has 0 names", id="empty"),
        pytest.param("Ana\n" * (MOST_NAMES + 1), "1 to 2,000", id="long"),
        pytest.param("a" * (LARGEST_LIST + 1), "larger than 1 MB", id="large"),
        pytest.param(zipped({"xl/workbook.xml": "<workbook/>"}), "Save it as CSV", id="xlsx"),
    ],
)
def test_a_list_that_cannot_be_used_is_refused_with_the_cause(tmp_path, content, message):
    with pytest.raises(BadInput, match=message):
        read(tmp_path, content)


@pytest.mark.parametrize(
    "path",
    [
        "Jose Munoz/a.py",
        "munozjose_1_2_a.py",
        "jmunoz_numguess.py",
        "jose.py",
        "s1234_hw1.py",
        "Muñoz, José/a.py",
    ],
)
@pytest.mark.parametrize("name", ["José Muñoz", "Muñoz, José"])
def test_files_are_matched_to_the_list_and_the_absent_get_a_row(tmp_path, path, name):
    class_list = [ListedPupil(name, ("s1234@x.org",)), ListedPupil("Ana Li")]
    write_files(tmp_path, {path: "own"})
    assert found_in(tmp_path, class_list) == [("Ana Li", NOTHING), (name, "own")]


def test_work_that_fits_two_pupils_or_none_is_given_to_nobody(tmp_path):
    write_files(tmp_path, {"ben.py": "", "zoe.py": ""})
    found = find_hand_ins(tmp_path, [ListedPupil("Ben Sample"), ListedPupil("Ben Li")])
    assert [own[0].pupil for own in found.pupils] == ["ben", "Ben Li", "Ben Sample", "zoe"]
    assert found.unlisted_names == ["ben", "zoe"]


def test_namesakes_on_the_list_each_get_a_row(tmp_path):
    write_files(tmp_path, {"libo_1_8_a.py": "one", "libo_2_9_a.py": "two"})
    found = found_in(tmp_path, [ListedPupil("Bo Li")] * 3)
    assert sorted(found) == [("Bo Li", NOTHING), ("Bo Li", "one"), ("Bo Li", "two")]
