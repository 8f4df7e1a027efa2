"""What to do with the versions of one game that a file brings, given those that are stored. Nothing is written."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from enum import Enum, auto

from scorekeeper.core.names import name_key
from scorekeeper.formats.found import Detail
from scorekeeper.play.record import Action
from scorekeeper.store.stored_game import Player, StoredGame
from scorekeeper.store.versions import relation as lineage
from scorekeeper.store.versions.bare_sheets import same_scores
from scorekeeper.store.versions.relation import Relation, kinship


class ImportPolicy(Enum):
    """What an import does where the file and the home differ."""

    KEEP = auto()
    UPDATE = auto()  # take the later; keep both if they have parted
    REPLACE = auto()


@dataclass
class Settlement:
    """The outcome for one uid. The file's versions go by their keys, and stored ones by their numbers."""

    new: list[int] = field(default_factory=list)
    successors: list[tuple[StoredGame, StoredGame]] = field(default_factory=list)  # each stored one, then its next
    superseded: list[StoredGame] = field(default_factory=list)  # stored, while another number has a later version
    same: list[StoredGame] = field(default_factory=list)
    kept: list[tuple[StoredGame, Relation]] = field(default_factory=list)  # with how the file's version stands to it


def supersedes(game: StoredGame, other: StoredGame, roster: Mapping[str, Player]) -> bool:
    """Whether having the one makes the other needless. Deleting one of a pair must not take both."""
    if game.deleted and not other.deleted:
        return False
    kin = kinship(game, other)
    seats = enumerate(other.info.players[: len(game.info.players)])
    same_people = all(_has_gone_by(name, game, seat, roster) for seat, name in seats)
    return kin in (Relation.SAME, Relation.LATER) and (same_people or _edits(game) > _edits(other))


def _has_gone_by(name: str, game: StoredGame, seat: int, roster: Mapping[str, Player]) -> bool:
    """Whether that is, or once was, the name of the player in a seat. A game from a record has no ids yet."""
    player = roster.get(game.player_ids[seat]) if seat < len(game.player_ids) else None
    return name_key(name) in map(name_key, (game.info.players[seat], *(player.former if player else ())))


def _outdone(game: StoredGame, others: Iterable[StoredGame], roster: Mapping[str, Player]) -> bool:
    return any(supersedes(other, game, roster) for other in others)


def latest(versions: Mapping[int, StoredGame], roster: Mapping[str, Player]) -> dict[int, StoredGame]:
    """Those that no other supersedes; of equals, the first."""
    left: dict[int, StoredGame] = {}
    for key, game in versions.items():
        if not _outdone(game, left.values(), roster):
            left = {own: other for own, other in left.items() if not supersedes(game, other, roster)} | {key: game}
    return left


def settle(
    stored: Sequence[StoredGame],
    arrived: Mapping[int, StoredGame],
    sheets: Mapping[int, Detail],
    policy: ImportPolicy,
    roster: Mapping[str, Player],
) -> Settlement:
    """Each version in the file is paired with at most one stored version, closest kin first."""
    arrived = {key: _filled_in(game, sheets[key], stored) if key in sheets else game for key, game in arrived.items()}
    settlement, unpaired, free = Settlement(), latest(arrived, roster), {game.number: game for game in stored}
    versions = list(unpaired.values())
    kin = {(key, own): kinship(game, free[own]) for key, game in unpaired.items() for own in free}

    def closeness(pair: tuple[int, int]) -> tuple[int, bool, bool]:
        game, other = unpaired[pair[0]], free[pair[1]]
        return kin[pair].value, game.info.players != other.info.players, game.deleted != other.deleted

    for key, number in sorted(kin, key=closeness):
        if key not in unpaired or number not in free:
            continue
        relation = kin[key, number]
        if relation is Relation.DIVERGED and (
            _outdone(unpaired[key], stored, roster) or _outdone(free[number], versions, roster)
        ):
            continue
        game, held = unpaired.pop(key), free.pop(number)
        if relation is Relation.DIVERGED and key in sheets:
            relation = Relation.UNCLEAR  # scores alone cannot show which came first
        # Two homes that label a game differently have parted; in a record it may be a mere slip of the pen.
        parted = relation is Relation.DIVERGED or (relation is Relation.UNCLEAR and bool(game.lineage))
        if parted and policy is ImportPolicy.UPDATE:
            settlement.new.append(key)
        elif successor := _successor(held, game, relation, policy, roster):
            settlement.successors.append((held, successor))
        elif relation is Relation.SAME and _names(game) == _names(held):
            settlement.same.append(held)
        else:
            settlement.kept.append((held, Relation.DIVERGED if parted else _with_names(held, game, relation, roster)))
    afterwards = {game.number: game for game in (*stored, *(successor for _, successor in settlement.successors))}
    settlement.new += [key for key, game in unpaired.items() if not _outdone(game, afterwards.values(), roster)]
    if policy is not ImportPolicy.KEEP:
        settlement.superseded = [held for held in free.values() if _outdone(held, versions, roster)]
    return settlement


def _filled_in(sheet: StoredGame, detail: Detail, stored: Sequence[StoredGame]) -> StoredGame:
    """A score sheet says nothing against the throws and marks of a stored game that came to the same scores."""
    for held in stored:
        if same_scores(sheet.record, held.record):
            said, known = sheet.info, held.info
            if detail is Detail.SCORES:
                said = said._replace(note=said.note or known.note, tags=said.tags or known.tags)
            info = known._replace(date=said.date, note=said.note, tags=said.tags)
            return sheet._replace(
                record=held.record._replace(info=info).with_players(said.players), outcome=held.outcome
            )
    return sheet


def _successor(
    held: StoredGame, game: StoredGame, relation: Relation, policy: ImportPolicy, roster: Mapping[str, Player]
) -> StoredGame | None:
    """What takes the stored version's place, if anything does."""
    if policy is ImportPolicy.KEEP or (policy is ImportPolicy.UPDATE and relation is Relation.UNCLEAR):
        return None
    if policy is ImportPolicy.UPDATE and lineage.descends(held.lineage, game.lineage):
        return None
    follows = lineage.descends(game.lineage, held.lineage)
    takes_file = relation is not Relation.SAME and (policy is ImportPolicy.REPLACE or relation is Relation.LATER)
    chosen = game if takes_file else held
    takes_names = policy is ImportPolicy.REPLACE or follows
    names = game.info.players if takes_names else _latest_names(held, game, chosen, roster)
    if chosen is held and tuple(map(name_key, names)) == _names(held):
        return None
    return chosen._replace(
        number=held.number,
        record=chosen.record.with_players(names),
        player_ids=held.player_ids + game.player_ids,
        names_read=held.names_read + game.names_read,
        revision=max(held.revision, game.revision),
        lineage=game.lineage if follows else lineage.after(held.lineage, game.lineage),
    )


def _with_names(held: StoredGame, game: StoredGame, relation: Relation, roster: Mapping[str, Player]) -> Relation:
    """Between versions that differ only in names, the names say which is the later."""
    if relation is not Relation.SAME:
        return relation
    return Relation.EARLIER if _latest_names(held, game, held, roster) == held.info.players else Relation.LATER


def _latest_names(
    held: StoredGame, game: StoredGame, chosen: StoredGame, roster: Mapping[str, Player]
) -> tuple[str, ...]:
    """A rename leaves no trace in a game. The file's name for a seat is the later, unless that player once had it."""
    if _edits(game) != _edits(held):
        return chosen.info.players
    names = list(chosen.info.players)
    for seat, (here, there) in enumerate(zip(held.info.players, game.info.players, strict=False)):
        names[seat] = here if _has_gone_by(there, held, seat, roster) else there
    return tuple(names) if len(set(map(name_key, names))) == len(names) else chosen.info.players


def _names(game: StoredGame) -> tuple[str, ...]:
    return tuple(map(name_key, game.info.players))


def _edits(game: StoredGame) -> int:
    return sum(correction.action is Action.EDIT for correction in game.record.corrections)
