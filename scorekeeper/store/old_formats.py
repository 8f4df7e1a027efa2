"""Formats 1 to 3, read as today's games, players and house rules. No other module knows what their files hold.

They kept a game in live/NUMBER.json while it was in play, and then in a shard of 250 under archive/. Each document
has its own checksum, so the intact ones in a damaged file can still be told.
"""

import json
import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping
from contextlib import suppress
from itertools import chain, count, islice
from zlib import crc32

from scorekeeper.core.errors import InputError, ScorekeeperError, StoreError
from scorekeeper.core.report import Json
from scorekeeper.core.spelling import tidy
from scorekeeper.games import rule_sets
from scorekeeper.play.outcome import Outcome
from scorekeeper.store.files.database import FORMAT, NewerFormat, Table, compact, format_in, text_of
from scorekeeper.store.files.hand_edits import MALFORMED, checked
from scorekeeper.store.merging.arrivals import Arrival, compared, twin_for
from scorekeeper.store.merging.result import Content, Gaps, Loader, Loss, Remark
from scorekeeper.store.numbers import games_named
from scorekeeper.store.stored_game import Player, StoredGame
from scorekeeper.store.versions import DATE, NOTE, tag_heading

_SHARD_SIZE = 250
_MOST_FAILURES = 300  # more than a shard has games. Each failed attempt to read one can cost a pass over the file
_MOST_NUMBERS = 10**6  # of those that a counter says were issued
# Which of two games with one number counted: the archive's, then the live one, and never that in a conflict copy.
_IN_ARCHIVE, _LIVE, _IN_COPY = range(3)


def name_for(table: Table, content: bytes) -> str | None:
    """A path within a home for a file that came by itself. None if it is in today's format."""
    if (format_in(content) or 0) >= FORMAT:
        return None
    return "archive/the file.json" if table is Table.GAMES else f"{table}.json"


class _OldFile:
    """One file's documents by id, as they were stored."""

    def __init__(self, name: str, load: Loader) -> None:
        self.name = name
        self.table = next((table for table in ("counter", "players", "houses") if name.startswith(table)), "games")
        self.documents: dict[int, Json] = {}
        self.losses: list[Loss] = []
        self.lost: list[int] = []
        try:
            content = load()
        except StoreError as error:
            self.losses.append(Loss(str(error), is_unreadable=True))
            return
        if (version := format_in(content) or 0) > FORMAT:
            raise NewerFormat(name)
        if version < FORMAT:  # or else it only marks the folder as converted
            self._read(text_of(content))

    def _read(self, text: str) -> None:
        is_broken = False
        try:
            self.documents = {int(key): dict(each.items()) for key, each in json.loads(text)[self.table].items()}
        except (*MALFORMED, RecursionError):
            self.documents, is_broken = dict(_whole_documents(text)), True
        listed = re.search(r'"ids"\s*:\s*\[([0-9,\s]{0,1000000})\]', text)
        ids = re.findall("[0-9]{1,9}", listed[1] if listed else "") + re.findall(
            r'"([0-9]{1,9})"\s*:\s*\{\s*"crc"', text
        )
        for key in sorted(set(map(int, ids)) - self.documents.keys()):
            self.lose(key, "it cannot be read")
        if is_broken and not self.losses:
            self.losses.append(Loss(f"{self.name} is damaged, and some of it may be lost."))

    def place_of(self, key: int) -> str:
        return f"{self.name}: {'game' if self.table == Table.GAMES else 'entry'} {key}"

    def lose(self, key: int, why: str) -> None:
        self.lost.append(key)
        self.losses.append(Loss(f"{self.place_of(key)} is lost: {why}.", games=int(self.table == Table.GAMES)))

    def standing_of(self, number: int) -> int:
        if self.name == f"archive/{number // _SHARD_SIZE:04}.json":
            return _IN_ARCHIVE
        return _LIVE if self.name == f"live/{number}.json" else _IN_COPY


def _whole_documents(text: str) -> Iterator[tuple[int, Json]]:
    failures = count()
    for start in re.finditer(r'"([1-9][0-9]{0,8})"\s*:\s*(?=\{)', text):
        try:
            document, _ = json.JSONDecoder().raw_decode(text, start.end())
            yield from [(int(start[1]), document)] if "crc" in document else []
        except (ValueError, RecursionError):
            if next(failures) > _MOST_FAILURES:
                return


def contents(files: Mapping[str, Loader]) -> Iterator[Content]:
    """The files are read twice, so that only one is in memory at a time."""
    names = [name for name in files if not name.startswith("index/")]
    home = _OldHome(_OldFile(name, files[name]) for name in names)
    for old, new in home.new_names.items():
        yield Remark(f"The house rule {old} is now {new}, with its games, since {old} is a built-in rule set.")
    twins: dict[str, list[StoredGame]] = defaultdict(list)
    found, lost, whole_files = set[int](), set[int](), set[str]()
    for file in (_OldFile(name, files[name]) for name in names if not name.startswith("counter")):
        for thing in _things_in(file, home):
            if isinstance(thing, StoredGame):
                found.add(thing.number)
            if isinstance(thing, StoredGame) and len(home.numbers[thing.info.uid]) > 1:
                twins[thing.info.uid].append(thing)
            else:
                yield thing
        yield from file.losses
        lost.update(file.lost if file.table == Table.GAMES else ())
        whole_files.update([] if file.losses else [file.name])
    yield from chain.from_iterable(map(_told_apart, twins.values()))
    if missing := home.issued(whole_files) - found - lost:
        yield Remark(f"This may leave games out: its own {games_named(missing)} could not be found.")
    if names:
        yield Gaps(sorted((missing | lost) - found), home.counter.get("highest", 0))


class _OldHome:
    """What must be known of the whole home before any of it is converted."""

    def __init__(self, files: Iterable[_OldFile]) -> None:
        self.counter: Json = {}
        self.numbers: dict[str, set[int]] = defaultdict(set)  # those that each uid counted under
        self.seat_names: dict[str, dict[str, None]] = defaultdict(dict)  # by player id
        house_names = set()
        for file in files:
            for key, document in file.documents.items():
                with suppress(*MALFORMED):  # it is named when it is converted
                    if file.name == "counter.json" and _is_intact(document):
                        self.counter = document
                    rules = document.get("rules", document)
                    house_names.update([tidy(rules["name"])] if rules["name"] != rules["base"] else [])
                    self.numbers[document["uid"]].update([key] if file.standing_of(key) != _IN_COPY else [])
                    for seat in document["players"]:
                        self.seat_names[seat["id"]][seat["name"]] = None
        self.new_names = {
            name: rule_sets.name_beside(name, house_names) for name in sorted(house_names & rule_sets.built_in().keys())
        }

    def issued(self, whole_files: set[str]) -> set[int]:
        """Format 1 counted a game before saving it, so among its numbers a gap in a whole shard means nothing."""
        with suppress(*MALFORMED):
            highest: int = self.counter["highest"]
            runs, unsure = self.counter.get("issued", [[1, highest]]), int(self.counter.get("unsure_up_to", highest))
            numbers = islice(chain.from_iterable(range(first, last + 1) for first, last in runs), _MOST_NUMBERS)
            return {n for n in numbers if n > unsure or f"archive/{n // _SHARD_SIZE:04}.json" not in whole_files}
        return set()

    def renamed(self, rules: Json) -> Json:
        is_house = rules["name"] != rules["base"]
        return rules | {"name": self.new_names.get(tidy(rules["name"]), rules["name"])} if is_house else rules


def _is_intact(document: Json) -> bool:
    rest = {field: value for field, value in document.items() if field != "crc"}
    in_order_written = json.dumps(rest, separators=(",", ":"))  # as format 1 took it
    in_any_order = compact(rest).replace(".0,", ",").replace(".0}", "}")
    return document.get("crc") in (crc32(in_any_order.encode()), crc32(in_order_written.encode()))


def _things_in(file: _OldFile, home: _OldHome) -> Iterator[Content]:
    for key, old in file.documents.items():
        was_edited = not _is_intact(old)
        try:
            if was_edited and "\ufffd" in json.dumps(old, ensure_ascii=False):  # `text_of` put it there
                raise InputError("it has text that is not UTF-8")
            if file.table == Table.GAMES:
                document = _game(old) | {"number": key, "numbered_at": file.standing_of(key)}
                document["rules"] = home.renamed(old["rules"])
            elif file.table == Table.PLAYERS:
                # Format 1 kept no trace of a rename but the names in the player's games.
                former = [
                    *old.get("former", ()),
                    *(name for name in home.seat_names[old["id"]] if name != old["name"]),
                ]
                document = Player(
                    old["id"], old["name"], tuple(dict.fromkeys(former)), old.get("renamed", 0), key
                )._asdict()
            else:
                document = home.renamed(old) | {"saved_at": old.get("saved", 0)}
            yield checked(Table(file.table), document, was_edited)
        except MALFORMED:
            file.lose(key, "a field is missing or of the wrong kind")
        except ScorekeeperError as error:
            file.lose(key, str(error).rstrip("."))
        else:
            yield from [Remark(f"{file.place_of(key)} was edited by hand, and is taken as it is.")] * was_edited


def _game(old: Json) -> Json:
    """Formats 2 and 3 have today's fields, less those that may be absent."""
    outcome = {field: value for field, value in old["outcome"].items() if field in Outcome._fields}
    game = old | {"saved_at": old["written"], "edited_at": _edits_in(old["corrections"]), "outcome": outcome}
    if "lineage" in old:
        return game
    # Nothing in format 1 says which version this came from, so each is a line of its own, as later formats made it.
    version = repr([old[field] for field in ("revision", "deleted", "hinted", "date", "entries", "undone")])
    return game | {
        "setup": {} if old["point"] is None else {"point": old["point"]},
        "daily": {True: "counts", False: "practice", None: None}[old["counts"]],
        "hinted": list(range(len(old["players"]))) if old["hinted"] else [],  # a hint marked the whole table
        "saved_at": int(old["written"]) // 1000,
        "lineage": {f"{crc32(version.encode()):08x}": 1},
    }


def _edits_in(log: Iterable[Json]) -> dict[str, int]:
    """Nothing says when a heading was changed, so how often it was stands in for that."""
    edits: Counter[str] = Counter()
    for note in log:
        if edit := re.fullmatch("the (date|note|tags) from (.*)", note["was"]):
            tags = set(edit[2].split(", ")) ^ set(note["now"].split(", "))
            edits.update({"date": [DATE], "note": [NOTE]}.get(edit[1]) or map(tag_heading, tags - {"none"}))
    return dict(edits)


def _told_apart(versions: list[StoredGame]) -> Iterator[StoredGame]:
    """Games that counted under one uid stay separate games. Any other version goes with the closest of them."""
    games: dict[int, StoredGame] = {}
    for game in sorted(versions, key=lambda version: version.numbered_at):
        if game.numbered_at != _IN_COPY and game.number not in games:
            twin = twin_for(game)
            is_taken = any(other.twin == twin for other in games.values())
            games[game.number] = game = game._replace(twin=f"{twin}-{game.number}" if is_taken else twin)
        elif games:
            closest = min(games.values(), key=lambda other: compared(other, Arrival(game), {}).relation.value)
            game = game._replace(twin=closest.twin)
        yield game
