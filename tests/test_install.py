"""The package as Windows users get it: from a wheel or a git URL, away from the checkout."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from tests.support.server import Server

ROOT = Path(__file__).parent.parent
GAMES = ("leverage", "fantasy", "faux-leon", "savage", "riveted")


def run(*command, **options):
    return subprocess.run(command, check=True, capture_output=True, text=True, **options).stdout


@pytest.fixture(params=["wheel", "git"])
def source(request, tmp_path):
    if request.param == "wheel":
        run(sys.executable, "-m", "build", "--wheel", "--no-isolation", "--outdir", tmp_path, ROOT)
        return next(tmp_path.glob("*.whl"))
    shutil.copytree(ROOT / "src", (repository := tmp_path / "repository") / "src")
    for name in ("pyproject.toml", "README.md", ".gitignore"):
        shutil.copy(ROOT / name, repository)
    for step in (["init"], ["add", "."], ["-c", "user.name=t", "-c", "user.email=t@test", "commit", "-m", "Copy"]):
        run("git", *step, cwd=repository)
    return f"git+{repository.as_uri()}"


def test_an_installed_copy_serves_every_example(source, tmp_path):
    site = tmp_path / "site"
    run(sys.executable, "-m", "pip", "install", "--no-deps", "--no-build-isolation", "--target", site, source)
    env = {"PYTHONPATH": str(site)}
    assert str(site) in run(sys.executable, "-c", "import hijinks; print(hijinks.__file__)", env=os.environ | env)
    with Server("--data", tmp_path, env=env) as server:
        for game in GAMES:
            owner = server.new_table(game)
            assert owner.view()["state"]["characters"]
            assert owner.page().status_code == 200
            assert server.http.get(f"/static/games/{game}/theme.css").status_code == 200
