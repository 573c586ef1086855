import shutil

import numpy as np

from baking.drawn import DRAWN
from checks.project import Project
from checks.stale import misplaced_drawings, stale_targets
from checks.tests.art_folder import figure, save_strip
from checks.tests.broken_copy import BrokenCopy, run_tool
from export import export
from toolkit.baked import BakedAtlas


class DrawnTest(BrokenCopy):
    def setUp(self) -> None:
        super().setUp()
        self.drawn = self.root / DRAWN

    def baked(self, atlas: str) -> BakedAtlas:
        return BakedAtlas(self.assets / 'sprites' / atlas)

    def staleness(self, target: str) -> str:
        return ''.join(problem for problem in stale_targets(Project(self.root)) if problem.startswith(f'{target} '))

    def test_drawn_icons_join_the_others_and_go_stale_like_them(self) -> None:
        folder, before = self.drawn / 'item_icons', self.baked('item_icons')
        for name in ('kite', 'novelty'):
            save_strip(folder / f'{name}.png', [figure()])
        self.assertIn('drawn/item_icons/', self.staleness('item_icons'))
        self.assertIn('replacing kite\nitem_icons: adding novelty', self.bake('item_icons').replace('\r', ''))
        after = self.baked('item_icons')
        np.testing.assert_array_equal(after.still('kite'), figure()[1:, 3:6])
        np.testing.assert_array_equal(after.still('peteca'), before.still('peteca'))

        for litter in ('kite.png~', 'Thumbs.db', '../other_map/idle.png'):
            self.append(f'{DRAWN}/item_icons/{litter}', '')
        self.assertEqual(self.staleness('item_icons'), '')
        save_strip(folder / 'kite.png', [figure(2)])
        self.assertIn('kite.png has changed', self.staleness('item_icons'))
        save_strip(folder / 'effect' / 'more.png', [figure()])
        self.assertIn('item_icons/ has changed', self.staleness('item_icons'))
        shutil.rmtree(folder)
        self.assertIn('item_icons/ is gone', self.staleness('item_icons'))

    def test_a_new_folder_is_a_new_atlas(self) -> None:
        export('saci_map', self.root)
        (self.root / 'saci_map').rename(self.drawn / 'newcomer_map')
        self.assertEqual(self.bake('--stale', 'newcomer_map'), 'baking newcomer_map\n')
        self.assertEqual(self.baked('newcomer_map').clips, self.baked('saci_map').clips)

    def test_the_title_screen_shows_a_drawn_character(self) -> None:
        for name, stand_in in (('jaci', 'bento'), ('boitata', 'saci')):
            export(stand_in, self.root)
            shutil.rmtree(self.drawn / name, ignore_errors=True)
            (self.root / stand_in).rename(self.drawn / name)
        self.assertIn('drawn/', self.staleness('title_cast'))
        self.bake('title_cast')
        np.testing.assert_array_equal(self.baked('title_cast').still('hero'), self.baked('bento').still('idle'))

    def test_a_fault_is_one_line_and_bakes_nothing(self) -> None:
        before = self.baked('saci_map').clips
        self.append(f'{DRAWN}/saci_map/cape.png', 'words')
        result = run_tool(self.assets, 'bake', 'saci_map')
        self.assertEqual(result.returncode, 1)
        self.assertRegex(result.stderr, r'\Aassets/source/drawn.saci_map.cape.png: it is not a PNG\n\Z')
        self.assertEqual(self.baked('saci_map').clips, before)

    def test_drawings_that_no_bake_would_use(self) -> None:
        with self.expect(misplaced_drawings, 'kite.png: move it', 'Corpo Seco: name the folder', 'fonts is not an'):
            for path in ('kite.png', 'palette.gpl', 'Corpo Seco/idle.png', 'fonts/a.png'):
                self.append(f'{DRAWN}/{path}', '')
