"""Every released route still takes and gives what it did."""

from common import openapi, store
from common.corrections import NULL_AT_A_KINK
from common.values import losses


def test_the_description_has_lost_nothing(server, release):
    lost = openapi.losses(store.read(release / "openapi.json"), server.answer("/api/openapi.json"))
    assert set(lost) <= {f"Firm.{name} may now be ['null']" for name in NULL_AT_A_KINK}


def test_each_route_gives_its_released_answer(server, release):
    cases = store.read(release / "routes.json")
    assert {case["path"] for case in cases} == store.read(release / "openapi.json")["paths"].keys()
    lost = []
    # They go in order, since some use the session that an earlier one started.
    for case in cases:
        answer = server.ask(case["path"], case["request"])
        assert answer["status"] == case["answer"]["status"], (case["path"], answer)
        lost += losses(case["answer"], answer, case["mode"], case["path"])
    assert lost == []
