"""The docs' examples run, their links lead somewhere, and the config's keys are all described."""

import re
import shutil
from pathlib import Path

import pytest
from pictures import write_pairs

from pydiff.data.sources import Source
from pydiff.training.config import DataConfig, TrainConfig, make_config, read_values

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))]


def blocks(page, language):
    return re.findall(rf"^```{language}\n(.*?)^```", page.read_text(encoding="utf-8"), re.S | re.M)


@pytest.mark.parametrize("name", ["README.md", "docs/python.md", "docs/evaluation.md"])
def test_the_python_examples_run(name, tmp_path, monkeypatch):
    shutil.copytree(ROOT / "examples", tmp_path / "examples")
    write_pairs(tmp_path / "LOLdataset/eval15", 2)
    monkeypatch.chdir(tmp_path)
    examples = blocks(ROOT / name, "python")
    assert examples
    exec("\n".join(examples), {})


def test_the_example_config_is_valid(tmp_path):
    (example,) = blocks(ROOT / "docs/training.md", "toml")
    (tmp_path / "c.toml").write_text(example)
    assert make_config(read_values(tmp_path / "c.toml"), {}, "example").train.minutes == 30


def test_every_config_key_is_described():
    text = (ROOT / "docs/training.md").read_text(encoding="utf-8")
    keys = [key for table in (DataConfig, TrainConfig, *Source.kinds.values()) for key in table.model_fields]
    assert [key for key in keys if f"`{key}`" not in text] == []


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    targets = re.findall(r"\]\((?!https?:)([^)#]+)", page.read_text(encoding="utf-8"))
    assert [target for target in targets if not (page.parent / target).exists()] == []
