"""A target's record lists what it was baked from and what came out, each with a digest.

Paths count from the project's root. One that ends in a slash is a folder, and its digest is of the names in it.
"""

import hashlib
from collections.abc import Iterable, Mapping
from pathlib import Path

RECORDS = 'assets/records'
TEXT_SUFFIXES = ('.py', '.txt', '.toml', '.json')
DIGEST_LENGTH = 16
LITTER = ('.*', '*~', 'Thumbs.db', 'desktop.ini', '__pycache__/*')

Digests = Mapping[str, str]


def files_in(folder: Path) -> list[Path]:
    """At any depth, without what Python, editors and file managers leave behind."""
    return sorted(path for path in folder.rglob('*') if path.is_file() and not any(map(path.match, LITTER)))


def label(root: Path, path: Path) -> str:
    return path.relative_to(root).as_posix() + ('/' if path.is_dir() else '')


def digest(path: Path) -> str:
    if path.is_dir():
        content = '\n'.join(sorted(label(path, file) for file in files_in(path))).encode()
    elif path.suffix.lower() in TEXT_SUFFIXES:
        content = path.read_bytes().replace(b'\r\n', b'\n')
    else:
        content = path.read_bytes()
    return hashlib.sha256(content).hexdigest()[:DIGEST_LENGTH]


def digests(root: Path, paths: Iterable[Path]) -> Digests:
    return {label(root, path): digest(path) for path in paths}


def record_file(root: Path, target: str) -> Path:
    return root / RECORDS / f'{target}.txt'


def write_record(root: Path, target: str, record: Digests) -> None:
    file = record_file(root, target)
    file.parent.mkdir(exist_ok=True)
    file.write_text(''.join(f'{record[path]} {path}\n' for path in sorted(record)), encoding='utf-8', newline='\n')


def why_stale(root: Path, target: str, sources: Iterable[Path]) -> str | None:
    """sources are what a bake would use now, which an older record cannot know of."""
    file = record_file(root, target)
    lines = file.read_text(encoding='utf-8').splitlines() if file.exists() else []
    if not lines:
        return 'it has no record'
    for line in lines:
        recorded, _, path = line.partition(' ')
        if not path:
            return 'its record is damaged'
        if not (root / path).exists():
            return f'{path} is gone'
        if digest(root / path) != recorded:
            return f'{path} has changed'
    paths = {line.partition(' ')[2] for line in lines}
    return next((f'{label(root, source)} is new' for source in sources if label(root, source) not in paths), None)
