"""Files in a home that its readers pass over: conflict copies, and live files that rival the archive."""

from collections.abc import Sequence
from pathlib import Path

from scorekeeper.formats.input_file import scratch_file
from scorekeeper.store.backup import is_data_file
from scorekeeper.store.files.disk import file_names
from scorekeeper.store.folder.game_files import LiveStanding, is_conflict_copy, shard_of
from scorekeeper.store.folder.number_ranges import games_named, ranges_of
from scorekeeper.store.folder.replaced import Replaced
from scorekeeper.store.merging.importer import Importer
from scorekeeper.store.merging.other_home import home_of_files
from scorekeeper.store.merging.plan import ImportPlan
from scorekeeper.store.merging.result import ImportResult
from scorekeeper.store.merging.settling import ImportPolicy
from scorekeeper.store.store import Store


def found_in(store: Store) -> dict[Path, str]:
    """Each such file, with a phrase that says what is wrong with it."""
    folder, files = store.home.folder, store.files
    pattern = r"(counter|players|houses)\.json"
    copies = [folder / name for name in file_names(folder) if is_data_file(name) and is_conflict_copy(name, pattern)]
    found = dict.fromkeys([*files.conflict_copies(), *copies], "it is a conflict copy, which is not read")
    live = files.live_files()
    for shard in sorted(set(map(shard_of, live))):
        for number in files.shard(shard, live).live_games(LiveStanding.RIVAL):
            found[files.live_path(number)] = "the archive holds a different game under its number"
    return found


def take_in(store: Store, paths: Sequence[Path], replaced: Replaced) -> tuple[dict[Path, str], ImportResult]:
    """Merge these files as `import --update` would, and then move them to replaced/. The caller holds the lock."""
    live = set(map(store.files.live_path, store.files.live_numbers()))
    copies = {path: store.files.rename_as_copy(path) if path in live else path for path in paths}
    with scratch_file() as spool:
        plan = ImportPlan(store, spool, ImportPolicy.UPDATE)
        plan.read_home(home_of_files(store.home.folder, copies.values()), lambda share: None)
        Importer(plan, replaced).run(lambda share: None)
    return {path: f"taken in, and moved to {replaced.take(copy)}" for path, copy in copies.items()}, plan.result


def sentences(result: ImportResult) -> list[str]:
    """What taking them in did."""
    said = [problem.message for problem in result.problems]
    if result.added:
        said.append(f"Taken in as {games_named(ranges_of(result.added))}.")
    if result.updated:
        said.append(f"Brought up to date: {games_named(ranges_of(result.updated))}.")
    return [*said, *result.remarks]
