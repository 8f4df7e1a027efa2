"""What to do with the versions of one game that a file brings, given those that are stored. Nothing is written."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from enum import Enum, auto

from scorekeeper.core.names import name_key
from scorekeeper.formats.found import Detail
from scorekeeper.play.record import Action
from scorekeeper.store.roster import is_later
from scorekeeper.store.stored_game import Player, StoredGame
from scorekeeper.store.versions.inference import same_scores
from scorekeeper.store.versions.relation import Relation, after, descends, relation_of


class ImportPolicy(Enum):
    """What an import does where the file and the home differ."""

    KEEP = auto()
    UPDATE = auto()
    REPLACE = auto()


class Choice(Enum):
    """What becomes of a stored version, and of the file's."""

    OURS = auto()
    OURS_RENAMED = auto()  # the stored play, with the players' names settled between the two
    THEIRS = auto()
    BOTH = auto()


# By how the file's version stands to the stored one, the choice under each ImportPolicy in turn.
_CHOICES = {
    Relation.SAME: (Choice.OURS, Choice.OURS_RENAMED, Choice.OURS_RENAMED),
    Relation.LATER: (Choice.OURS, Choice.THEIRS, Choice.THEIRS),
    Relation.EARLIER: (Choice.OURS, Choice.OURS_RENAMED, Choice.THEIRS),
    Relation.UNCLEAR: (Choice.OURS, Choice.OURS, Choice.THEIRS),
    Relation.DIVERGED: (Choice.OURS, Choice.BOTH, Choice.THEIRS),
}


def choice_for(relation: Relation, policy: ImportPolicy) -> Choice:
    return dict(zip(ImportPolicy, _CHOICES[relation], strict=True))[policy]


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
    is_no_earlier = relation_of(game, other) in (Relation.SAME, Relation.LATER)
    seats = enumerate(other.info.players[: len(game.info.players)])
    same_people = all(_has_gone_by(name, game, seat, roster) for seat, name in seats)
    return is_no_earlier and (same_people or _edits(game) > _edits(other))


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
            left = {kept: other for kept, other in left.items() if not supersedes(game, other, roster)} | {key: game}
    return left


def settle(
    stored: Sequence[StoredGame],
    arrived: Mapping[int, StoredGame],
    sheets: Mapping[int, Detail],
    policy: ImportPolicy,
    roster: Mapping[str, Player],
) -> Settlement:
    """Each version in the file is paired with at most one stored version, the most closely related first."""
    arrived = {key: _filled_in(game, sheets[key], stored) if key in sheets else game for key, game in arrived.items()}
    settlement, unpaired, free = Settlement(), latest(arrived, roster), {game.number: game for game in stored}
    versions = list(unpaired.values())
    relations = {
        (key, number): relation_of(game, held, only_scores=key in sheets)
        for key, game in unpaired.items()
        for number, held in free.items()
    }

    def closeness(pair: tuple[int, int]) -> tuple[int, bool, bool]:
        game, other = unpaired[pair[0]], free[pair[1]]
        return relations[pair].value, game.info.players != other.info.players, game.deleted != other.deleted

    for key, number in sorted(relations, key=closeness):
        if key not in unpaired or number not in free:
            continue
        relation = relations[key, number]
        if relation in (Relation.UNCLEAR, Relation.DIVERGED) and (
            _outdone(unpaired[key], stored, roster) or _outdone(free[number], versions, roster)
        ):
            continue
        game, held, choice = unpaired.pop(key), free.pop(number), choice_for(relation, policy)
        chosen = {Choice.THEIRS: game, Choice.OURS_RENAMED: held}.get(choice)
        if choice is Choice.BOTH:
            settlement.new.append(key)
        elif chosen and (successor := _successor(held, game, chosen, relation, policy, roster)):
            settlement.successors.append((held, successor))
        elif relation is Relation.SAME and _names(game) == _names(held):
            settlement.same.append(held)
        else:
            settlement.kept.append((held, _with_names(held, game, relation, roster)))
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
    held: StoredGame,
    game: StoredGame,
    chosen: StoredGame,
    relation: Relation,
    policy: ImportPolicy,
    roster: Mapping[str, Player],
) -> StoredGame | None:
    """The chosen one of the two, with the right names, to take the stored version's place. None if nothing changes."""
    follows = descends(game.lineage, held.lineage)
    if policy is ImportPolicy.REPLACE or follows:
        names = game.info.players
    elif descends(held.lineage, game.lineage):
        names = held.info.players
    else:
        names = _latest_names(held, game, chosen, roster)
    # Where both have an id for a name, the file's is used, unless only ours tell the players apart.
    clash_here, clash_there = _seats_namesakes(held, roster), _seats_namesakes(game, roster)
    spare, preferred = (game, held) if clash_there and not clash_here else (held, game)
    # One game with other ids in each home would read differently in the two after the next rename.
    is_one_version = relation is Relation.SAME and not descends(held.lineage, game.lineage)
    has_other_ids = game.player_ids not in ((), held.player_ids)
    ids_must_be_settled = has_other_ids and (is_one_version or clash_here != clash_there)
    if chosen is held and tuple(map(name_key, names)) == _names(held) and not ids_must_be_settled:
        return None
    return chosen._replace(
        number=held.number,
        maybe_misread=held.maybe_misread,
        record=chosen.record.with_players(names),
        player_ids=spare.player_ids + preferred.player_ids,
        names_read=spare.names_read + preferred.names_read,
        revision=max(held.revision, game.revision),
        lineage=game.lineage if follows else after(held.lineage, game.lineage),
    )


def _seats_namesakes(game: StoredGame, roster: Mapping[str, Player]) -> bool:
    """Whether a rename in the other home has given two of its seats one name."""
    names = [name_key(roster[key].name) for key in game.player_ids if key in roster]
    return len(set(names)) < len(names)


def _with_names(held: StoredGame, game: StoredGame, relation: Relation, roster: Mapping[str, Player]) -> Relation:
    """Between versions that differ only in names, the names say which is the later."""
    if relation is not Relation.SAME:
        return relation
    return Relation.EARLIER if _latest_names(held, game, held, roster) == held.info.players else Relation.LATER


def _latest_names(
    held: StoredGame, game: StoredGame, chosen: StoredGame, roster: Mapping[str, Player]
) -> tuple[str, ...]:
    """A rename leaves no trace in a game, so the roster says which of two names for a seat is the later."""
    if _edits(game) != _edits(held):
        return chosen.info.players
    names = list(chosen.info.players)
    for seat, (here, there) in enumerate(zip(held.info.players, game.info.players, strict=False)):
        if game.player_ids:  # from another home, which must come to the same answer
            names[seat] = there if is_later(_player(game, seat, roster), _player(held, seat, roster)) else here
        else:
            names[seat] = here if _has_gone_by(there, held, seat, roster) else there
    if len(set(map(name_key, names))) == len(names):
        return tuple(names)
    if game.player_ids and len(game.player_ids) == len(held.player_ids):
        return max(held, game, key=lambda version: version.player_ids).info.players
    return chosen.info.players


def _player(game: StoredGame, seat: int, roster: Mapping[str, Player]) -> Player:
    key = game.player_ids[seat]
    return roster.get(key) or Player(key, game.info.players[seat])


def _names(game: StoredGame) -> tuple[str, ...]:
    return tuple(map(name_key, game.info.players))


def _edits(game: StoredGame) -> int:
    return sum(correction.action is Action.EDIT for correction in game.record.corrections)
