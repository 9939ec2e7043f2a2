"""The manual's examples run, its links lead somewhere, and its reference is current."""

import os
import re
import subprocess
import sys
from importlib import import_module
from pathlib import Path

import pytest

from scripts.write_reference import pages

ROOT = Path(__file__).parent.parent
PAGES = [*ROOT.glob("*.md"), *ROOT.glob("docs/**/*.md")]


def examples(language):
    return [
        pytest.param(code, id=f"{page.stem}-{number}")
        for page in sorted(PAGES)
        for number, code in enumerate(re.findall(rf"```{language}\n(.*?)```", page.read_text(), re.DOTALL))
        if not code.startswith("make")
    ]


@pytest.mark.parametrize("code", examples("python"))
def test_python_examples_run(code, capsys):
    exec(code, {})
    assert "print(" not in code or "Mara Quill" in capsys.readouterr().out


@pytest.mark.parametrize("code", examples("sh"))
def test_commands_run(code, tmp_path):
    path = f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"
    env = os.environ | {"PATH": path, "HIJINKS_DATA": str(tmp_path / "data")}
    done = subprocess.run(["sh", "-ec", code], cwd=tmp_path, env=env, input="", capture_output=True, text=True)
    assert done.returncode == 0, done.stdout[-500:] + done.stderr
    assert done.stdout


@pytest.mark.parametrize("page", sorted(PAGES), ids=lambda page: str(page.relative_to(ROOT)))
def test_links_lead_somewhere(page):
    for target in re.findall(r"\]\(([^)#]+)", page.read_text()):
        assert (page.parent / target).exists(), target


def test_the_reference_is_current():
    for path, text in pages().items():
        assert path.read_text() == text, "Run scripts/write_reference.py."


def test_the_example_game_is_tiny():
    assert len((ROOT / "examples/dare/hijinks_dare/game.py").read_text().splitlines()) < 100


@pytest.mark.parametrize("name", ["load", "odds", "play", "stalls", "taps"])
def test_the_benchmarks_that_the_manual_names_still_load(name):
    assert f"-m benchmarks.{name}" in (ROOT / "docs/performance.md").read_text()
    import_module(f"benchmarks.{name}" + ".__main__" * (ROOT / "benchmarks" / name).is_dir())
