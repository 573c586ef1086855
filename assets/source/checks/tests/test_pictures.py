import numpy as np
from PIL import Image

from checks import pictures
from checks.tests.broken_copy import BrokenCopy
from toolkit.atlas import Atlas
from toolkit.baked import BakedAtlas
from toolkit.palette import CLEAR, LIGHTER
from toolkit.pixels import blank, rect


class PictureTest(BrokenCopy):
    def test_a_damaged_atlas_is_unreadable(self) -> None:
        with self.expect(pictures.unreadable_atlases, 'die cannot be read', 'logo cannot be read', 'more/one cannot'):
            self.append('assets/sprites/more/one.json', '')
            self.append('assets/sprites/die.json', '}')
            (self.assets / 'sprites' / 'logo.png').unlink()

    def test_a_frame_outside_its_sheet(self) -> None:
        with self.expect(pictures.frames_off_sheet, 'saci: frame 2 of idle'), self.clips('saci') as clips:
            clips['idle']['frames'][1][0] = 2048

    def test_a_frame_cut_by_its_cell(self) -> None:
        whole, cut = blank(20, 20), blank(20, 20)
        rect(whole, 1, 1, 18, 18, 'ink')
        rect(cut, 15, 5, 10, 10, 'ink')
        atlas = Atlas()
        atlas.add('idle', [whole, cut], (10, 19))
        with self.expect(pictures.frames_cut_by_cell, 'saci: frame 2 of idle is cut by its cell at the right'):
            atlas.write(self.assets / 'sprites' / 'saci')

    def test_only_the_ground_may_touch_the_bottom_of_a_cell(self) -> None:
        figure = blank(20, 20)
        rect(figure, 5, 5, 10, 15, 'ink')
        atlas = Atlas()
        atlas.add('idle', figure, (10, 19))
        atlas.add('hurt', figure, (10, 18))
        with self.expect(pictures.frames_cut_by_cell, 'saci: frame 1 of hurt is cut by its cell at the bottom'):
            atlas.write(self.assets / 'sprites' / 'saci')

    def test_a_colour_off_the_palette(self) -> None:
        file = self.assets / 'sprites' / 'logo.png'
        with Image.open(file) as original:
            image = original.convert('RGBA')
        image.putpixel((0, 0), (1, 2, 3, 255))
        with self.expect(pictures.colours_off_palette, 'logo.png has colours off the palette (1), such as #010203ff'):
            image.save(file)

    def test_an_indexed_colour_off_the_palette(self) -> None:
        image = BakedAtlas(self.assets / 'sprites' / 'logo').image
        image.putpixel((5, 5), CLEAR - 1)
        with self.expect(pictures.colours_off_palette, 'logo.png has colours off the palette (1), such as #000000ff'):
            image.save(self.assets / 'sprites' / 'logo.png')

    def test_two_items_with_one_icon(self) -> None:
        with self.expect(pictures.identical_icons, 'kite and peteca'), self.clips('item_icons') as clips:
            clips['peteca'] = clips['kite']

    def test_a_recoloured_mirrored_and_trimmed_fighter_is_still_alike(self) -> None:
        stance = BakedAtlas(self.assets / 'sprites' / 'saci').still('idle')
        atlas = Atlas()
        atlas.add('idle', LIGHTER[np.fliplr(stance)[6:]])
        with self.expect(pictures.alike_silhouettes, 'saci and curupira'):
            atlas.write(self.assets / 'sprites' / 'curupira')
