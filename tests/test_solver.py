import pytest

from scorekeeper.games.yacht.rules.scoring import Card, Scoring
from scorekeeper.games.yacht.rules.variants import VARIANTS
from scorekeeper.games.yacht.solver import strategy
from scorekeeper.store.cache import Cache
from tests.helpers import rule_set


def test_the_order_of_the_boxes_makes_no_difference(tmp_path, monkeypatch):
    yacht = VARIANTS["yacht"]
    monkeypatch.setitem(VARIANTS, "yacht", yacht._replace(boxes=yacht.boxes[::-1]))
    monkeypatch.setattr(strategy, "scoring_of", Scoring)
    reordered = strategy.Strategy(rule_set("yacht"), Cache(tmp_path))
    assert reordered.scoring.boxes[0] == "chance"
    assert reordered.expected(Card({})) == pytest.approx(223.2041, abs=0.001)
