"""What a clip holds besides its pixels."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path

from toolkit.atlas import Point
from toolkit.palette import Picture


@dataclass(frozen=True)
class Settings:
    """None is unstated. Places count in the game's pixels from the frame's top left, and frames count from 1."""
    frame: tuple[int, int] | None = None
    origin: Point | None = None
    ms: int | tuple[int, ...] | None = None
    loop: bool | None = None
    impact: int | None = None
    points: Mapping[str, Point] = field(default_factory=dict)
    border: tuple[int, int, int, int] | None = None
    scale: int | None = None
    background: str | None = None

    def over(self, weaker: 'Settings') -> 'Settings':
        stated = {key: value for key, value in vars(self).items() if value is not None}
        return replace(replace(weaker, **stated), points={**weaker.points, **self.points})


@dataclass(frozen=True)
class Drawing:
    """A clip as an artist's files give it, before the defaults."""
    file: Path
    name: str
    frames: Sequence[Picture]
    settings: Settings
