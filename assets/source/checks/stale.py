"""What is committed is what the source bakes."""

from collections.abc import Iterator

from bake import FOLDERS, TARGETS, staleness
from baking.drawn import misplaced
from baking.records import RECORDS
from checks.project import Project


def stale_targets(project: Project) -> Iterator[str]:
    for target in TARGETS:
        if reason := staleness(project.root, target):
            yield f'{target} is stale, as {reason}: ./run bake {target}'


def misplaced_drawings(project: Project) -> Iterator[str]:
    return misplaced(project.root, FOLDERS)


def leftovers(project: Project) -> Iterator[str]:
    for folder in ('assets/sprites', RECORDS):
        for file in sorted((project.root / folder).glob('[!.]*')):
            if file.stem not in TARGETS:
                yield f'{folder}/{file.name} belongs to no target: delete it, or add the target to bake.py'
