import re
import tempfile
from pathlib import Path

from bake import ASSETS
from checks.project import Project
from checks.stale import leftovers, stale_targets
from checks.tests.broken_copy import BrokenCopy, copy_assets, run_tool

GRID = 'assets/source/props/grids/plants.txt'


def stale_icons(project: Project) -> list[str]:
    return [problem for problem in stale_targets(project) if problem.startswith('item_icons ')]


class StaleTest(BrokenCopy):
    @classmethod
    def setUpClass(cls) -> None:
        """The tests share one bake, so that they try a record that today's code has written."""
        cls.original = copy_assets(ASSETS, Path(cls.enterClassContext(tempfile.TemporaryDirectory())))
        run_tool(cls.original, 'bake', 'item_icons', 'saci_map').check_returncode()

    def test_a_change_to_anything_used_or_made_is_stale(self) -> None:
        for path in (GRID, 'assets/source/props/item_icons.py', 'assets/source/toolkit/palette.py',
                     'assets/sprites/item_icons.json', 'assets/sprites/item_icons.png'):
            content = (self.root / path).read_bytes()
            with self.subTest(path), self.expect(stale_icons, f'{path} has changed: ./run bake item_icons'):
                self.append(path, '\n')
            (self.root / path).write_bytes(content)

    def test_a_lost_output_is_stale(self) -> None:
        with self.expect(stale_icons, 'item_icons.png is gone'):
            (self.assets / 'sprites' / 'item_icons.png').unlink()

    def test_a_new_grid_in_a_folder_that_is_read_whole_is_stale(self) -> None:
        with self.expect(stale_icons, 'props/grids/ has changed'):
            self.append('assets/source/props/grids/more.txt', '')

    def test_unused_source_and_line_endings_do_not_matter(self) -> None:
        with self.expect(stale_icons):
            for path in ('bake.py', 'cast/saci/fighter.py', 'toolkit/preview.py'):
                self.append(f'assets/source/{path}', '\n')
            for file in (self.root / GRID, self.assets / 'sprites' / 'item_icons.json'):
                file.write_bytes(file.read_bytes().replace(b'\n', b'\r\n'))

    def test_a_lost_record_is_stale(self) -> None:
        with self.expect(stale_icons, 'no record'):
            (self.assets / 'records' / 'item_icons.txt').unlink()

    def test_only_what_is_stale_is_baked_again(self) -> None:
        self.append(GRID, '\n')
        self.assertEqual(re.findall('baking (.*)', self.bake('--stale', 'item_icons', 'saci_map')), ['item_icons'])
        self.assertEqual(self.bake('--stale', 'item_icons', 'saci_map'), 'nothing is stale\n')

    def test_an_atlas_without_a_target_is_left_over(self) -> None:
        with self.expect(leftovers, 'assets/sprites/old.png belongs to no target'):
            self.append('assets/sprites/old.png', '')
