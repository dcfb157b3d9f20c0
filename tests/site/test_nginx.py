"""The hosting page's own configuration, in a real nginx."""

import re
import ssl
import subprocess
from pathlib import Path
from urllib.error import HTTPError
from urllib.request import HTTPSHandler, Request, build_opener

import pytest
from websockets.exceptions import InvalidStatus

from tests.rig import inside
from tests.rig.client import Client, play_until
from tests.rig.site import Site
from tests.services import Service, find, free_port, server_environment
from tests.site.running import ROOT, fetch

pytestmark = pytest.mark.needs("nginx")


class Nginx(Service):
    def __init__(self):
        super().__init__()
        self.url, self.plain_port = f"https://localhost:{self.port}", free_port()
        self.certificate = f"{self.folder}/fullchain.pem"
        subprocess.run(
            [
                "openssl",
                "req",
                "-x509",
                "-newkey",
                "rsa:2048",
                "-nodes",
                "-subj",
                "/CN=localhost",
                "-keyout",
                "privkey.pem",
                "-addext",
                "subjectAltName=DNS:localhost",
                "-out",
                "fullchain.pem",
            ],
            cwd=self.folder,
            check=True,
            capture_output=True,
        )

    def command(self):
        """Only the names, ports and paths differ from the page's."""
        text = re.search(r"```nginx\n(.*?)```", (ROOT / "docs/hosting.md").read_text(), re.S)[1]
        for theirs, ours in {
            "/etc/letsencrypt/live/cards.example.org": self.folder,
            "https://cards.example.org": self.url,
            "cards.example.org": "localhost",
            "listen 80;": f"listen 127.0.0.1:{self.plain_port};",
            "listen 443": f"listen 127.0.0.1:{self.port}",
            "http://127.0.0.1:8000": self.upstream,
        }.items():
            assert theirs in text
            text = text.replace(theirs, ours)
        kinds = "client_body", "proxy", "fastcgi", "uwsgi", "scgi"
        scratch = "".join(f"{kind}_temp_path {self.folder}/{kind};" for kind in kinds)
        file = Path(self.folder, "nginx.conf")
        file.write_text(
            f"daemon off; master_process off; pid {self.folder}/pid; events {{}}"
            f"http {{ access_log off; {scratch}\n{text} }}"
        )
        return [find("nginx"), "-e", "stderr", "-c", file]


class SecureClient(Client):
    def __init__(self, nginx):
        super().__init__(nginx.url)
        self.tls = ssl.create_default_context(cafile=nginx.certificate)
        kept = [each for each in self.http.handlers if not isinstance(each, HTTPSHandler)]
        self.http = build_opener(*kept, HTTPSHandler(context=self.tls))
        self.http.addheaders = [("Origin", self.url)]

    def dial(self, code, query="", **options):
        return super().dial(code, query, ssl=self.tls, **options)


@pytest.fixture
def nginx(data_dir, tmp_path):
    proxy = Nginx()
    flags = "--url", proxy.url, "--trust-proxy"
    with server_environment(data_dir) as environment:
        proxy.site = Site(environment, tmp_path / "rig", *flags)
        proxy.upstream = proxy.site.url
        with proxy.site, proxy:
            yield proxy


def test_an_operator_and_a_friend_play_a_coup_over_https(nginx):
    site = nginx.site
    site.call(inside.create_superuser, "boss", "three sides")
    site.clients += [ann := SecureClient(nginx), bo := SecureClient(nginx)]
    ann.get("/").close()
    with pytest.raises(HTTPError, match="403"):
        ann.post("/", name="Ann")
    ann.post("/admin/login/?next=/", username="boss", password="three sides").close()
    ann.open_table("Ann")
    bo.connect(ann.code).sit("Bo")

    site.stack("9H 2S KD 3C")
    ann.cut().bet(banker=20).ready()
    bo.bet(player=20).ready()
    assert play_until(site, [ann, bo])["coup"]["winner"] == "player"
    assert [person.seat["chips"] - person.seat["bought_in"] for person in (ann, bo)] == [
        -2000,
        2000,
    ]

    assert {cookie.name for cookie in ann.jar if cookie.secure} == set(ann.cookies)
    with bo.get(f"/t/{ann.code}/") as page:
        assert page.headers["Strict-Transport-Security"].startswith("max-age=")
        assert f"{nginx.url}/t/{ann.code}/" in page.read().decode()
    assert fetch(nginx.plain_port, "/rules/").headers["Location"] == f"{nginx.url}/rules/"
    for origin in "https://localhost", nginx.url.replace("https", "http"), "https://other.test":
        with pytest.raises(InvalidStatus, match="403"):
            SecureClient(nginx).dial(ann.code, origin=origin)


def test_a_visitor_cannot_choose_the_address_that_is_counted(nginx):
    visitor, statuses = SecureClient(nginx), []
    while 429 not in statuses and len(statuses) < 100:
        claim = {"X-Forwarded-For": f"10.0.0.{len(statuses)}"}
        with pytest.raises(HTTPError) as refused:
            visitor.http.open(Request(f"{nginx.url}/t/AAAAAAAAA/", headers=claim))
        statuses.append(refused.value.code)
    assert (statuses[0], statuses[-1]) == (404, 429)
