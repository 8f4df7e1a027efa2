"""Which of two versions is the later, and what an import does about it."""

import pytest

from scorekeeper.store.merging.settling import ImportPolicy, settle
from scorekeeper.store.stored_game import StoredGame
from scorekeeper.store.versions.relation import Relation, relation_of
from tests.helpers.games import after, played

START = played("buck", "QZ", "+1 miss", "miss", "+2 miss", point=3)
MIRROR = {Relation.LATER: Relation.EARLIER, Relation.EARLIER: Relation.LATER}


def version(*lines, lineage=(), deleted=False, written=0, **headings):
    replay = after(START, *lines)
    record = replay.record._replace(info=replay.info._replace(uid="one", **headings))
    return StoredGame(1, record, replay.outcome(), (), (), written=written, deleted=deleted, lineage=dict(lineage))


CORRECTIONS = ["undo", "fix 1 +2 miss", "fix 2 insert miss", "fix 2 remove", "fix 1 give Z", "fix Q/1 swap Z/1"]


@pytest.mark.parametrize(
    ("game", "other", "relation"),
    [
        (version(lineage={"a": 1}), version(lineage={"b": 1}), Relation.SAME),
        (version(players=("Ada", "Ben")), version(), Relation.SAME),
        (version(), version(lineage={"a": 1}, deleted=True), Relation.SAME),
        (version(lineage={"a": 2}), version("+1", lineage={"a": 1}), Relation.LATER),
        (version(lineage={"a": 1, "b": 1}, deleted=True), version(lineage={"a": 1}, written=9), Relation.LATER),
        (version(lineage={"a": 1}, deleted=True, written=9), version(lineage={"b": 1}), Relation.LATER),
        (version("+1", lineage={"a": 1}), version(lineage={"b": 1}), Relation.LATER),
        (version("+1"), version(), Relation.LATER),
        *((version(line), version(), Relation.LATER) for line in [*CORRECTIONS, "set target=20", "note Rain"]),
        (version("set little-buck=7", "undo"), version("set little-buck=7"), Relation.LATER),
        (version(note="Rain"), version(lineage={"a": 1}), Relation.UNCLEAR),
        (version(note="Rain", lineage={"b": 1}), version(lineage={"a": 1}), Relation.DIVERGED),
        (version("+1"), version("+2"), Relation.DIVERGED),
        (version("fix 2 remove"), version("+1"), Relation.DIVERGED),
        (version("set target=20"), version("set target=30"), Relation.DIVERGED),
    ],
)
def test_how_two_versions_stand(game, other, relation):
    assert relation_of(game, other) is relation
    assert relation_of(other, game) is MIRROR.get(relation, relation)


def test_scores_alone_cannot_show_that_versions_have_diverged():
    assert relation_of(version("+1"), version("+2"), only_scores=True) is Relation.UNCLEAR


@pytest.mark.parametrize(
    ("arriving", "results"),
    [
        (version("+1"), ("ours", "ours", "ours")),
        (version("+1", "miss"), ("ours", "theirs", "theirs")),
        (version(), ("ours", "ours", "theirs")),
        (version("+1", note="Rain"), ("ours", "ours", "theirs")),
        (version("+2"), ("ours", "both", "theirs")),
    ],
    ids=[relation.name for relation in Relation],
)
def test_what_each_flag_does_with_each_relation(arriving, results):
    for policy, result in zip(ImportPolicy, results, strict=True):
        settled = settle([version("+1", lineage={"a": 1})], {0: arriving}, {}, policy, {})
        assert [successor.record for _, successor in settled.successors] == [arriving.record] * (result == "theirs")
        assert settled.new == [0] * (result == "both")
