"""Carrying out an import. The lock is held for a shard at a time, so that a game in play can go on."""

import os
from collections.abc import Callable, Sequence
from itertools import groupby

from scorekeeper.core.errors import StoreError
from scorekeeper.core.report import Json
from scorekeeper.core.spelling import tidy
from scorekeeper.store.files import database
from scorekeeper.store.files.disk import write_atomically
from scorekeeper.store.files.documents import TableName, game_document, rules_from
from scorekeeper.store.folder.game_files import room_after, shard_of
from scorekeeper.store.folder.number_ranges import includes, joined, ranges_of, without
from scorekeeper.store.folder.replaced import Replaced
from scorekeeper.store.merging.other_home import OtherHome, Remark
from scorekeeper.store.merging.people import merged_roster, namesakes
from scorekeeper.store.merging.plan import Change, ImportPlan
from scorekeeper.store.merging.settling import ImportPolicy
from scorekeeper.store.roster import is_later
from scorekeeper.store.stored_game import Player, StoredGame
from scorekeeper.store.versions.relation import Relation, after


class Importer:
    """One plan, being carried out. If it is cut short, the same import again does the rest."""

    def __init__(self, plan: ImportPlan, replaced: Replaced) -> None:
        self._plan, self._result, self._replaced = plan, plan.result, replaced
        self._store, self._home = plan.store, plan.store.home
        self._seen = plan.numbers_seen
        self._added_meanwhile: set[str] = set()  # uids, by another terminal

    def preview(self) -> None:
        """Say what would become of names and house rules."""
        if self._plan.source:
            self._changed_players()
            self._changed_houses()

    def run(self, progress: Callable[[float], None]) -> None:
        plan, result = self._plan, self._result
        if plan.source:
            with self._home.locked():
                self._take_all_but_games()
        for _, changes in groupby(plan.changes, lambda change: shard_of(change.number)):
            with self._home.locked():
                self._change(list(changes))
        done = 0
        while done < len(plan.new):
            with self._home.locked():
                highest = self._store.counter.highest()
                places = plan.new[done : done + room_after(highest)]
                self._add([plan.game_at(place) for place in places], highest)
            done += len(places)
            progress(done / len(plan.new))
        result.new = len(result.added)
        if plan.source and plan.our_players:
            self._part_namesakes()
        result.replaced = self._replaced.folder

    def _take_all_but_games(self) -> None:
        home, was = self._home, self._store.roster.players()
        if players := self._changed_players():
            going = [was[new.id]._asdict() for new in players if new.id in was and was[new.id].name != new.name]
            self._replaced.keep(home.players, TableName.PLAYERS, dict(enumerate(going, 1)))
            self._store.roster.put(players)
        if houses := self._changed_houses():
            ours = self._our_houses()
            going = [ours[name] for name in houses if name in ours]
            self._replaced.keep(home.houses, TableName.HOUSES, dict(enumerate(going, 1)))
            database.rewrite(home.houses, TableName.HOUSES, dict(enumerate((ours | houses).values(), 1)))
        if self._plan.source and not self._seen:
            self._restore_set_aside(self._plan.source)

    def _restore_set_aside(self, source: OtherHome) -> None:
        """These files come only into a home with no games. None of them may keep the games out."""
        for found in source.set_aside():
            if isinstance(found, Remark):
                self._result.remarks.append(found.message)
                continue
            name, content = found
            try:
                if not os.path.exists(self._home.folder / name):
                    write_atomically(self._home.folder / name, content)
            except StoreError as error:
                self._result.remarks.append(f"Passed over a file that had been set aside: {error}")

    def _changed_players(self) -> list[Player]:
        plan, here = self._plan, self._store.roster.players()
        for key, player in plan.our_players.items():
            if key in here and here[key].name == player.name:
                here[key] = player  # it knows the names in their games
        merged = merged_roster(here, plan.their_players, plan.policy)
        remarks = []
        for key, theirs in plan.their_players.items():
            if key in here and merged[key].name != here[key].name:
                remarks.append(f"{here[key].name} takes the file's name, {theirs.name}.")
            elif merged[key].name != theirs.name:
                flag = "--update" if is_later(theirs, merged[key]) else "--replace"
                remarks.append(f"{merged[key].name} is called {theirs.name} in the file; `import {flag}` takes that.")
        self._result.remarks += dict.fromkeys(remarks)
        return [player for key, player in merged.items() if player != here.get(key)]

    def _our_houses(self) -> dict[str, Json]:
        return {tidy(house["name"]): house for house in database.read(self._home.houses, TableName.HOUSES).values()}

    def _changed_houses(self) -> dict[str, Json]:
        policy, changed = self._plan.policy, {}
        ours = self._our_houses() if self._plan.their_houses else {}
        for name, house in self._plan.their_houses.items():
            if name in ours and rules_from(house) == rules_from(ours[name]):
                continue
            later = name in ours and house["saved"] > ours[name]["saved"]
            if name not in ours or policy is ImportPolicy.REPLACE or (policy is ImportPolicy.UPDATE and later):
                changed[name] = house
                remark = "takes the file's options" if name in ours else "comes in too"
            else:
                remark = f"differs in the file; `import {'--update' if later else '--replace'}` takes that"
            self._result.remarks.append(f"The house rule {house['name']} {remark}.")
        return changed

    def _change(self, changes: Sequence[Change]) -> None:
        """Those of one shard. What goes is kept first."""
        store = self._store
        current = {game.number: game for game in store.several(change.number for change in changes)}
        going: dict[int, int | None] = {}
        for number, lineage, successor in changes:
            if number in current and current[number].lineage == lineage:
                going[number] = successor
            elif successor is not None:  # it was saved in another terminal since the file was checked
                self._result.updated.remove(number)
                self._result.kept[number] = Relation.DIVERGED
        shard = store.files.shard_path(shard_of(changes[0].number))
        self._replaced.keep(shard, TableName.GAMES, {number: game_document(current[number]) for number in going})
        store.put(self._stamped([self._plan.game_at(place) for place in going.values() if place is not None]))
        for number, successor in going.items():
            if successor is None:
                store.discard(current[number])

    def _add(self, games: Sequence[StoredGame], highest: int) -> None:
        in_use = self._store.numbers_in_use()
        if unseen := without(in_use, self._seen):
            numbers = (number for first, last in unseen for number in range(first, last + 1))
            self._added_meanwhile.update(game.info.uid for game in self._store.several(numbers))
        numbered: dict[int, StoredGame] = {}
        for game in games:
            if game.info.uid not in self._added_meanwhile:
                free = game.number and game.number not in numbered and not includes(in_use, game.number)
                number = game.number if free and self._keeps_number(game, highest) else highest + 1
                numbered[number] = game._replace(number=number)
                highest = max(highest, number)
        self._store.put(self._stamped(list(numbered.values())))
        self._seen = joined([*in_use, *ranges_of(numbered)])
        self._result.added += numbered
        for number, game in numbered.items():
            self._result.diverged.get(game.info.uid, []).append(number)

    def _keeps_number(self, game: StoredGame, highest: int) -> bool:
        """A free number below the highest may be that of a missing game, and filling it would end the warning.

        So it goes only to a game with a player from this home, which is likely to be the missing one.
        """
        if game.number > highest:
            return self._plan.source is not None and self._plan.source.whole
        ours = self._plan.our_players
        return not ours or any(key in ours for key in game.player_ids)

    def _stamped(self, games: Sequence[StoredGame]) -> list[StoredGame]:
        """A game from a record has no past. Its lineage starts here, and it is the last that was written to."""
        written = self._store.counter.read().next_stamp()
        return [game._replace(written=game.written or written, lineage=game.lineage or after()) for game in games]

    def _part_namesakes(self) -> None:
        if found := namesakes(self._store, self._store.roster.players()):
            with self._home.locked():
                self._store.roster.put(namesake.player for namesake in found)
            self._result.remarks += [f"Since {namesake}, one is now {namesake.player.name}." for namesake in found]
