"""The store's own rules, below the command line."""

import pytest

from scorekeeper.core.errors import InputError
from scorekeeper.store.home import Home
from scorekeeper.store.store import Store


def seated(stored, *names):
    return stored._replace(record=stored.record._replace(info=stored.info._replace(players=names)))


def test_a_save_enrols_new_players_and_keeps_those_renamed_meanwhile(cli, home):
    cli("play buck Ada Ben --point 3", ["345"])
    store = Store(Home(home))
    read = store.load("1")
    cli("players rename Ada Adaline")
    with pytest.raises(InputError, match="Adaline is already in this game, as Ada"):
        store.save(seated(read, "Ada", "Adaline"))
    saved = store.save(seated(read, "Cy", "Ada"))
    assert saved.player_ids[1] == read.player_ids[0]
    assert store.load("1").info.players == ("Cy", "Adaline")
    assert store.roster.names() == ["Adaline", "Ben", "Cy"]
