import pytest

from pydiff.errors import InputError
from pydiff.evaluation.tables import table_pairs


def split(folder, numbers, low="low/{}.png", high="high/{}.png"):
    for pattern in (low, high):
        (folder / pattern).parent.mkdir(parents=True)
        for number in numbers:
            (folder / pattern.format(number)).touch()


@pytest.fixture(scope="module")
def data(tmp_path_factory):
    root = tmp_path_factory.mktemp("data")
    split(root / "LOL/eval15", range(1, 31, 2))
    split(root / "LOL/our485", range(2, 260, 2))
    for name, numbers in (("Train", range(1, 151)), ("Test", range(151, 251))):
        split(root / "LOL-v2/Real_captured" / name, numbers, "Low/low{:05}.png", "Normal/normal{:05}.png")
        split(root / "LOL-v2/Synthetic" / name, numbers, "Low/r{}t.png", "Normal/r{}t.png")
    return root


@pytest.mark.parametrize("folder", [".", "LOL", "LOL/eval15"])
def test_table_1_is_eval15(data, folder):
    assert [pair.low for pair in table_pairs(1, data / folder)] == [
        data / f"LOL/eval15/low/{number}.png" for number in range(1, 31, 2)
    ]


@pytest.mark.parametrize(
    ("folder", "lol"), [(".", None), ("LOL-v2", "LOL"), ("LOL-v2/Real_captured", "LOL/our485")]
)
def test_table_2_takes_the_lowest_numbers_that_lol_does_not_train_on(data, folder, lol):
    pairs = table_pairs(2, data / folder, lol and data / lol)
    assert [pair.high.name for pair in pairs] == [f"normal{number:05}.png" for number in range(1, 200, 2)]


def test_table_3_is_the_synthetic_test_set(data):
    assert [pair.name for pair in table_pairs(3, data / "LOL-v2")] == [f"r{n}t.png" for n in range(151, 251)]


@pytest.mark.parametrize(
    ("table", "folder", "message"),
    [(1, "LOL/our485", "eval15 of LOL"), (2, "LOL-v2", "our485 of LOL .see --lol"), (3, "LOL", "Synthetic")],
)
def test_other_data_is_refused(data, table, folder, message):
    with pytest.raises(InputError, match=message):
        table_pairs(table, data / folder)


def test_an_incomplete_set_is_refused(tmp_path):
    split(tmp_path / "eval15", range(14))
    with pytest.raises(InputError, match=r"has 15 pairs of LOL, but .* gives 14"):
        table_pairs(1, tmp_path)
