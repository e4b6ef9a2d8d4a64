"""Installed outside the checkout, it serves a game with its templates, static files and both languages."""

import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from uv import find_uv_bin

from tests.support.party import Party
from tests.support.photos import sideways_photo
from tests.support.records import ADA
from tests.support.server import Server

ROOT = Path(__file__).parent.parent


def run(*command, cwd):
    subprocess.run([*map(str, command)], cwd=cwd, check=True, capture_output=True, timeout=300)


def wheel(source):
    run(find_uv_bin(), "build", "--out-dir", source / "dist", cwd=source)
    return next((source / "dist").glob("*.whl"))


def git_url(source):
    run("git", "init", cwd=source)
    run("git", "add", ".", cwd=source)
    run("git", "-c", "user.name=Test", "-c", "user.email=test@example.org", "commit", "-m", "All", cwd=source)
    return f"git+{source.as_uri()}"


@pytest.mark.parametrize("package", [wheel, git_url])
@pytest.mark.slow
def test_an_installed_copy_serves_a_game(tmp_path, package):
    source, environment = tmp_path / "source", tmp_path / "environment"
    shutil.copytree(
        ROOT, source, ignore=shutil.ignore_patterns(".git", ".venv", ".*_cache", "instance", "dist")
    )
    run(find_uv_bin(), "venv", "--python", sys.executable, environment, cwd=tmp_path)
    run(find_uv_bin(), "pip", "install", "--python", environment, package(source), cwd=tmp_path)
    source.rename(tmp_path / "out-of-reach")
    command = environment / ("Scripts" if os.name == "nt" else "bin") / "companion"
    with Server(tmp_path / "data", command=[command], cwd=tmp_path) as server:
        party = Party(server.device).seal()
        pages = party.page(ADA) + party.page(ADA, "/panel/ideas") + Party(server.device, "barbacan").page(ADA)
        assets = set(re.findall(r'"(/static/[^"]+)"', pages))
        assert {"live.js", "htmx.min.js", "sculptures.js", "board.js", "base.css"} <= {
            Path(each).name for each in assets
        }
        assert {party.host.get(asset).status for asset in assets} == {200}
        party.upload(ADA, 1, sideways_photo())
        assert (
            "Würfle, oder wähle ein Feld"
            in party.phones[ADA].request("GET", party.path, **{"Accept-Language": "de"}).text
        )
