import json
from typing import Any

import numpy as np

from checks.tests.art_folder import ArtFolder, figure, save_strip
from toolkit.palette import CLEAR
from toolkit.pixels import blank, blit

FRAMES = [figure(reach) for reach in range(4)]


def box(*numbers: int) -> dict[str, int]:
    return dict(zip('xywh', map(int, numbers)))


def tag(name: str, first: int = 0, last: int = 3, direction: str = 'forward', **more: str) -> dict[str, Any]:
    return {'name': name, 'from': first, 'to': last, 'direction': direction, 'color': '#000000ff', **more}


def slice_of(name: str, *keys: dict[str, Any]) -> dict[str, Any]:
    return {'name': name, 'color': '#0000ffff', 'keys': list(keys)}


class AsepriteTest(ArtFolder):
    def export(self, *tags: dict[str, Any], trim: bool = False, padding: int = 0, scale: int = 1) -> None:
        """Lays FRAMES out as Aseprite does, lasting 10, 20, 30 and 40 ms. save() writes the JSON."""
        sheet, entries, x = blank(200, 50), [], 1
        for number, frame in enumerate(frame.repeat(scale, 0).repeat(scale, 1) for frame in FRAMES):
            rows, columns = np.nonzero((frame != CLEAR) | (not trim))
            part = frame[rows.min():rows.max() + 1, columns.min():columns.max() + 1]
            height, width = part.shape
            blit(sheet, part, x + padding, 1 + padding)
            entries.append({
                'filename': f'my hero {number}.aseprite', 'frame': box(x, 1, width + 2 * padding, height + 2 * padding),
                'rotated': False, 'trimmed': trim, 'spriteSourceSize': box(columns.min(), rows.min(), width, height),
                'sourceSize': {'w': frame.shape[1], 'h': frame.shape[0]}, 'duration': 10 * (number + 1)})
            x += width + 2 * padding
        save_strip(self.folder / 'my sheet.png', [sheet])
        self.frames: Any = entries
        self.meta = {'app': 'https://www.aseprite.org/', 'image': 'my sheet.png', 'format': 'RGBA8888',
                     'size': {'w': 200, 'h': 50}, 'scale': '1', 'frameTags': list(tags), 'slices': []}
        self.save()

    def save(self, encoding: str = 'utf-8') -> None:
        text = json.dumps({'frames': self.frames, 'meta': self.meta}, indent=1)
        (self.folder / 'My Hero.json').write_text(text, encoding=encoding, newline='\r\n')

    def test_tags_are_clips_however_the_sheet_is_packed(self) -> None:
        for trim, padding in ((False, 0), (True, 0), (True, 2)):
            with self.subTest(trim=trim, padding=padding):
                self.export(tag('Idle', 0, 0), tag('Walk Down', 1, 3), trim=trim, padding=padding)
                clips = self.read()
                self.assertEqual(list(clips), ['idle', 'walk_down'])
                self.assert_frames(clips['walk_down'], FRAMES[1:])
                self.assertEqual(clips['walk_down'].durations, [20, 30, 40])

    def test_the_hash_form_out_of_order_and_with_a_byte_order_mark(self) -> None:
        self.export(tag('wave'))
        self.frames = {frame.pop('filename'): frame for frame in reversed(self.frames)}
        self.save('utf-8-sig')
        self.assert_frames(self.read()['wave'], FRAMES)

    def test_frames_that_share_a_key_are_all_kept(self) -> None:
        self.export()
        frames = ','.join(f'"hero": {json.dumps(frame)}' for frame in self.frames)
        (self.folder / 'My Hero.json').write_text(f'{{"frames": {{{frames}}}, "meta": {json.dumps(self.meta)}}}')
        self.assert_frames(self.read()['my_hero'], FRAMES)

    def test_directions_and_repeats(self) -> None:
        plays = {
            ('forward', '0'): ([0, 1, 2], True), ('forward', '2'): ([0, 1, 2, 0, 1, 2], False),
            ('reverse', '0'): ([2, 1, 0], True), ('pingpong', '0'): ([0, 1, 2, 1], True),
            ('pingpong', '1'): ([0, 1, 2], False), ('pingpong', '3'): ([0, 1, 2, 1, 0, 1, 2], False),
            ('pingpong_reverse', '0'): ([2, 1, 0, 1], True),
        }
        for (direction, repeat), (order, loop) in plays.items():
            with self.subTest(direction=direction, repeat=repeat):
                self.export(tag('wave', 0, 2, direction, repeat=repeat))
                clip = self.read()['wave']
                self.assert_frames(clip, [FRAMES[number] for number in order])
                self.assertEqual((clip.durations, clip.loop), ([10 * (number + 1) for number in order], loop))

    def test_a_ping_pong_that_plays_once_comes_back_to_its_start(self) -> None:
        self.export(tag('wave', 0, 2, 'pingpong'))
        self.manifest('[wave]\nloop = false')
        self.assertEqual(self.read()['wave'].durations, [10, 20, 30, 20, 10])

    def test_slices_are_the_origin_and_points_and_a_tag_marks_the_impact(self) -> None:
        for name in ('jab', 'hook'):
            self.python.add(name, FRAMES, points={'tip': (0, 0)})
        self.export(tag('jab', 1, 3), tag('hook', 0, 1), tag('impact', 2, 2))
        self.meta['slices'] = [
            slice_of('Origin', {'frame': 0, 'bounds': box(2, 3, 6, 6), 'pivot': {'x': 1, 'y': 5}}),
            slice_of('tip', *({'frame': frame, 'bounds': box(x, 2, 3, 3)} for frame, x in ((0, 0), (2, 7), (3, 9)))),
            slice_of('hook/tip', {'frame': 0, 'bounds': box(5, 5, 1, 1)}),
            slice_of('hit box', {'frame': 0, 'bounds': box(0, 0, 9, 9)})]
        self.save()
        jab, hook = self.read().values()
        self.assertEqual((jab.origin, jab.impact, jab.points), ((3, 8), 1, {'tip': (5, -5)}))
        self.assertEqual((hook.impact, hook.points), (None, {'tip': (2, -3)}))

    def test_an_enlarged_sheet(self) -> None:
        self.export(tag('wave'), trim=True, scale=3)
        self.meta['slices'] = [slice_of('origin', {'frame': 0, 'bounds': box(12, 27, 3, 3)})]
        self.save()
        self.assert_refused('my sheet.png: it looks enlarged 3 times')
        self.manifest('scale = 3')
        self.assert_frames(self.read()['wave'], FRAMES)
        self.assertEqual(self.read()['wave'].origin, (4, 9))

    def rename_frames(self, *names: str) -> None:
        for frame, name in zip(self.frames, names):
            frame['filename'] = f'{name}.aseprite'

    def test_split_tags_are_read_while_the_tags_still_fit(self) -> None:
        self.export(tag('idle', 0, 0), tag('walk', 1, 3))
        self.rename_frames('a #idle', 'a #walk 0', 'a #walk 1', 'a #walk 2')
        self.save()
        self.assert_frames(self.read()['walk'], FRAMES[1:])

    def test_exports_that_would_be_misread(self) -> None:
        pivot = slice_of('Slice 1', {'frame': 0, 'bounds': box(0, 0, 1, 1), 'pivot': {'x': 0, 'y': 0}})
        faults = [
            (lambda: self.rename_frames('a 0', 'a 2', 'a 3', 'a 4'), 'Ignore Empty'),
            (lambda: self.rename_frames('a (arm) 0', 'a (arm) 1', 'a (leg) 0', 'a (leg) 1'), 'Split Layers'),
            (lambda: self.rename_frames('a #other 0', 'a #wave 0', 'a #wave 1', 'a #wave 2'), 'Split Tags'),
            (lambda: self.meta.update(frameTags=[tag('wave', 2, 4)]), 'covers frames 3 to 5, but the sheet has 4'),
            (lambda: self.meta.update(frameTags=[tag('wave', direction='up')]), 'unknown direction "up"'),
            (lambda: self.meta.update(image='lost.png'), 'lost.png, is not beside it'),
            (lambda: self.meta.update(size={'w': 100, 'h': 25}), 'a sheet of 100x25, but my sheet.png is 200x50'),
            (lambda: self.meta.update(slices=[pivot]), 'nothing uses the pivot of the slice slice_1'),
            (lambda: self.frames[1].update(rotated=True), 'frame 2 is rotated'),
            (lambda: self.frames[1]['frame'].update(x=195), 'frame 2 lies outside my sheet.png'),
            (lambda: self.frames[1].update(duration=0), 'must last from 1'),
            (lambda: self.frames[1].pop('duration'), "it lacks 'duration'"),
        ]
        for spoil, message in faults:
            with self.subTest(message):
                self.export(tag('wave', 0, 1))
                spoil()
                self.save()
                self.assert_refused('My Hero.json: ', message)
