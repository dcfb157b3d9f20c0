"""The wheel, installed outside the checkout. It downloads packages, so only .ci/run runs this."""

import re
import sys

import pytest

from tests.rig.client import Client
from tests.services import free_port, user_environment
from tests.site.running import ROOT, Server, fetch, play_a_coup, run


@pytest.mark.parametrize("source", ["wheel", "git"])
def test_the_installed_product_plays_a_coup(tmp_path, source):
    environment = user_environment(tmp_path / "data")

    def succeed(*command):
        result = run(command, environment, cwd=tmp_path)
        assert result.returncode == 0, result.stderr
        return result.stdout

    package = f"git+{ROOT.as_uri()}"
    if source == "wheel":
        succeed(sys.executable, "-m", "build", "--outdir", "dist", ROOT)
        [package] = tmp_path.glob("dist/*.whl")
    succeed(sys.executable, "-m", "venv", "venv")
    succeed(tmp_path / "venv/bin/pip", "install", "-c", ROOT / "requirements.txt", package)

    baccarat, port = tmp_path / "venv/bin/baccarat", free_port()
    assert "checks out" in succeed(baccarat, "verify", ROOT / "tests/data/shoe.json")
    with Server([baccarat, "serve", "--port", port], environment, port, cwd=tmp_path) as server:
        ann = Client(server.url).open_table("Ann")
        play_a_coup(ann)
        ann.disconnect()
        for page in "/", "/rules/", "/admin/login/", f"/t/{ann.code}/":
            files = re.findall(r'"(/static/[^"]+)"', fetch(port, page).body.decode())
            assert {fetch(port, file).status for file in files} == {200}, page
