"""Turns 16-bit samples into Ogg Vorbis and back: with vorbis-tools, or with SoX in MSYS2, which lacks them."""

import shutil
import subprocess
from pathlib import Path

from sound.waves import RATE

SOX_SAMPLES = ['--type=raw', '--encoding=signed-integer', '--bits=16', '--endian=little']


class Undecodable(Exception):
    pass


def encode(samples: bytes, channels: int, quality: int, path: Path) -> None:
    # Left alone, each tool picks a random serial, and every bake would change every file.
    if shutil.which('oggenc'):
        command = ['oggenc', '--quiet', '--serial=1', f'--quality={quality}', '--raw', f'--raw-rate={RATE}',
                   f'--raw-chan={channels}', f'--output={path}', '-']
    else:
        command = ['sox', '-R', *SOX_SAMPLES, f'--rate={RATE}', f'--channels={channels}', '-',
                   f'--compression={quality}', str(path)]
    subprocess.run(command, input=samples, check=True)


def decode(path: Path) -> bytes:
    if shutil.which('oggdec'):
        command = ['oggdec', '--quiet', '--raw', '--output=-', str(path)]
    else:
        command = ['sox', '--no-dither', str(path), *SOX_SAMPLES, '-']
    result = subprocess.run(command, capture_output=True)
    if result.returncode != 0:
        raise Undecodable(f'{path} cannot be decoded')
    return result.stdout
