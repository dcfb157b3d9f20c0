"""A club that knows none of its browsers, as at a new address, gets back together."""

from tests.reliability.commands import baccarat
from tests.rig import inside


def test_the_operators_link_opens_its_next_table_and_the_host_lets_the_others_in(site):
    ann, _ = site.table("Ann", "Bo")
    ann.do("name_club", name="Fridays")
    link = f"/c/{ann.view['house']['club']['code']}/"
    ann.send("close")
    ann.wait_for_close()

    mistyped = baccarat(site.environment, "seat-link", f"https://old.test{link}", "Cy")
    assert ("Ann, Bo." in mistyped.stderr, site.call(inside.count_tables)) == (True, 1)
    printed = baccarat(site.environment, "seat-link", f"https://old.test{link}").stdout
    new_ann, new_bo = site.client(), site.client()
    with new_bo.get(link) as table:
        code = table.url.split("/")[-2]
    new_ann.get("/move/").close()
    new_ann.post("/move/", token=printed.split("#")[1].strip()).close()
    new_ann.connect(code).do("sit")
    assert new_ann.view["house"]["host"] == new_ann.view["you"]["seat"]

    new_bo.connect(code)
    new_bo.do("thats_me", seat=2)
    new_ann.do("vouch", claim=new_bo.view["you"]["claim"]["number"], allow=True)
    new_bo.wait_for(lambda view: view["you"]["seat"] == 2)
    with new_bo.get(f"{link}season/") as page:
        assert 'Welcome back, <bdi translate="no">Bo' in page.read().decode()
    assert "Send this to Bo" in baccarat(site.environment, "seat-link", link, "bo").stdout
    assert site.call(inside.count_tables) == 2
