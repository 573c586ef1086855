"""Writes the application's icon in the forms that Linux, Windows and macOS ask for."""

import struct
from io import BytesIO
from pathlib import Path

from PIL import Image

from interface.app_icon import SIZES, icon
from toolkit.palette import to_image

DRAWN_SIZES = (16, *SIZES)
DESKTOP_SIZES = (16, 32, 48, 64, 128, 256)
# Finder garbles PNG data at the two smallest sizes, so these have one entry for the colours and one for the mask.
ICNS_PLANES = {16: (b'is32', b's8mk'), 32: (b'il32', b'l8mk')}
ICNS_PNGS = {b'ic07': 128, b'ic08': 256, b'ic09': 512}
ICNS_RETINA_PNGS = {b'ic11': 32, b'ic12': 64, b'ic13': 256, b'ic14': 512, b'ic10': 1024}
ICNS_HEADER = struct.Struct('>4sI')
LONGEST_LITERAL_RUN = 128


def enlarged(size: int) -> Image.Image:
    """The most detailed drawing that reaches this size by a whole multiple."""
    drawn = max(drawn for drawn in DRAWN_SIZES if size % drawn == 0)
    return to_image(icon(drawn), size // drawn).convert('RGBA')


def png(size: int) -> bytes:
    file = BytesIO()
    enlarged(size).save(file, 'PNG', optimize=True)
    return file.getvalue()


def literal_runs(plane: bytes) -> bytes:
    """A colour plane in the run-length coding of .icns, with nothing compressed."""
    runs = (plane[start:start + LONGEST_LITERAL_RUN] for start in range(0, len(plane), LONGEST_LITERAL_RUN))
    return b''.join(bytes([len(run) - 1]) + run for run in runs)


def icns_entry(kind: bytes, content: bytes) -> bytes:
    return ICNS_HEADER.pack(kind, ICNS_HEADER.size + len(content)) + content


def icns() -> bytes:
    entries = []
    for size, (colours_kind, mask_kind) in ICNS_PLANES.items():
        *colours, mask = (plane.tobytes() for plane in enlarged(size).split())
        entries += [icns_entry(colours_kind, b''.join(map(literal_runs, colours))), icns_entry(mask_kind, mask)]
    entries += [icns_entry(kind, png(size)) for kind, size in (ICNS_PNGS | ICNS_RETINA_PNGS).items()]
    return icns_entry(b'icns', b''.join(entries))


def write(folder: Path) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    for size in DESKTOP_SIZES:
        (folder / f'{size}x{size}.png').write_bytes(png(size))
    *smaller, largest = map(enlarged, DESKTOP_SIZES)
    largest.save(folder / 'breath-of-fantasy.ico', sizes=[(size, size) for size in DESKTOP_SIZES],
                 append_images=smaller)
    (folder / 'breath-of-fantasy.icns').write_bytes(icns())
