import struct
import zlib

import numpy as np
from PIL import Image
from PIL.PngImagePlugin import PngInfo

from checks.tests.art_folder import ArtFolder, figure, save_strip
from toolkit.palette import to_image


def sixteen_bit(image: Image.Image) -> bytes:
    """Pillow reads such files, but cannot write them."""
    def chunk(content: bytes) -> bytes:
        return struct.pack('>I', len(content) - 4) + content + struct.pack('>I', zlib.crc32(content))

    rows = b''.join(b'\0' + (row.astype(int) * 257).astype('>u2').tobytes() for row in np.array(image))
    chunks = b'IHDR' + struct.pack('>IIBBBBB', *image.size, 16, 6, 0, 0, 0), b'IDAT' + zlib.compress(rows), b'IEND'
    return b'\x89PNG\r\n\x1a\n' + b''.join(map(chunk, chunks))


class PngTest(ArtFolder):
    def setUp(self) -> None:
        super().setUp()
        self.file = self.folder / 'kite.png'
        self.image = to_image(figure(2)).convert('RGBA')

    def flattened(self, colour: str) -> Image.Image:
        return Image.alpha_composite(Image.new('RGBA', self.image.size, colour), self.image).convert('RGB')

    def test_every_way_of_saving_gives_the_same_picture(self) -> None:
        srgb = PngInfo()
        srgb.add(b'sRGB', b'\0')
        ways = {
            'RGBA': lambda: self.image.save(self.file),
            'indexed in the order of the game': lambda: to_image(figure(2)).save(self.file),
            'indexed in another order': lambda: self.image.quantize(4).save(self.file),
            'RGB on magenta': lambda: self.flattened('#ff00ff').save(self.file),
            'RGB with a colour key': lambda: self.flattened('#00ff00').save(self.file, transparency=(0, 255, 0)),
            'sRGB': lambda: self.image.save(self.file, pnginfo=srgb),
            '16 bits': lambda: self.file.write_bytes(sixteen_bit(self.image)),
        }
        for way, save in ways.items():
            with self.subTest(way):
                save()
                self.assert_frames(self.read()['kite'], [figure(2)])

    def test_a_solid_background_must_be_named(self) -> None:
        for colour in ('#ffffff', '#00FF00'):
            self.manifest('')
            self.flattened(colour).save(self.file)
            self.assert_refused('kite.png', 'has no transparent pixel')
            self.manifest(f'background = "{colour}"')
            self.assert_frames(self.read()['kite'], [figure(2)])

    def test_a_colour_off_the_palette(self) -> None:
        self.image.putpixel((4, 7), (0xc0, 0x30, 0x30, 255))
        self.image.save(self.file)
        self.assert_refused('kite.png: the pixel at 4, 7 is #c03030', 'the nearest is fire2, #c22f2c')

    def test_a_half_transparent_pixel(self) -> None:
        self.image.putpixel((4, 7), (0xc2, 0x2f, 0x2c, 128))
        self.image.save(self.file)
        self.assert_refused('kite.png: the pixel at 4, 7 is half-transparent')

    def test_an_enlarged_picture_needs_its_scale(self) -> None:
        save_strip(self.file, [figure(2)], 4)
        self.assert_refused('kite.png: it looks enlarged 4 times')
        self.manifest('scale = 3')
        self.assert_refused('kite.png', 'not made of 3x3 squares')
        self.manifest('scale = 4')
        self.assert_frames(self.read()['kite'], [figure(2)])
        self.manifest('[kite]\nscale = 1')
        self.assertEqual(self.read()['kite'].frames[0].shape, (40, 48))

    def test_what_is_no_plain_png_is_named(self) -> None:
        self.flattened('#ffffff').save(self.file, 'JPEG')
        self.assert_refused('kite.png: it is not a PNG')
        self.image.save(self.file, save_all=True, append_images=[to_image(figure(3)).convert('RGBA')])
        self.assert_refused('kite.png: it is an animated PNG')
        self.file.write_bytes(sixteen_bit(self.image)[:60])
        self.assert_refused('kite.png: it cannot be read')
