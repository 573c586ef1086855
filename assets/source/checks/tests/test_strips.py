from checks.contracts import FIGHTER
from checks.tests.art_folder import ArtFolder, figure, save_strip
from exchange.folder import read_character
from exchange.roles import STILLS
from toolkit.atlas import Clip
from toolkit.pixels import blank, rect

PUNCH = [figure(1), figure(4), figure(2)]


class StripTest(ArtFolder):
    def test_names_and_manifests_as_people_type_them(self) -> None:
        save_strip(self.folder / 'Walk Down.PNG', PUNCH)
        save_strip(self.folder / 'effect' / 'Muiraquitã.png', PUNCH[:1])
        (self.folder / 'walk.aseprite').write_bytes(b'kept beside its export')
        self.manifest('\ufeffframe = [12, 10]\r\n["Walk down"]\r\nms = [10, 20, 30]\r\nloop = false\r\n')
        clips = self.read()
        self.assertEqual(list(clips), ['walk_down', 'effect/muiraquita'])
        self.assert_frames(clips['walk_down'], PUNCH)
        self.assertEqual((clips['walk_down'].durations, clips['walk_down'].loop), ([10, 20, 30], False))

    def test_faults_in_the_manifest(self) -> None:
        save_strip(self.folder / 'wave.png', PUNCH)
        faults = {
            'frame = [10, 10]': 'wave.png: its width, 36 px, is not a multiple of 10',
            'frame = [12, 5]': 'wave.png: it is 10 px tall',
            'frame = "12x10"': 'clips.toml: frame at the top must be [width, height], not "12x10"',
            '\nframe = 12x10': 'line 2',
            '[wave]\nloops = true': 'clips.toml: there is no key "loops" in [wave]',
            '[wave]\nms = 0': 'ms in [wave] must be',
            '[wave]\nframe = [12, 10]\nms = [1, 2]': 'has 3 frames, but clips.toml gives it 2 values of ms',
            '[wave]\nimpact = 2': 'puts its impact on frame 2',
            '[wave]\npoints.haed = [1, 1]': 'no use for the point haed',
            '[wave]\nborder = [0, 6, 0, 6]': 'smaller than its border',
            '[wove]': 'clips.toml: the clip wove is missing',
        }
        for text, message in faults.items():
            with self.subTest(text):
                self.manifest(text)
                self.assert_refused(message)

    def test_one_bake_names_every_faulty_file(self) -> None:
        save_strip(self.folder / 'one.png', [blank(5, 5)])
        save_strip(self.folder / 'two b.png', PUNCH)
        save_strip(self.folder / 'two_b.png', PUNCH)
        self.assert_refused('one.png: the clip one is blank', 'two_b.png: two b.png has the clip two_b already')

    def test_a_clip_keeps_the_settings_of_the_one_that_it_replaces(self) -> None:
        self.python.add('Wave', PUNCH, (2, 9), [10, 20, 30], False, {'hand': (1, -2)}, 1, (1, 2, 3, 4))
        self.python.add('other', figure())
        save_strip(self.folder / 'wave.png', PUNCH[::-1])
        clips = self.read()
        self.assertEqual(list(clips), ['Wave', 'other'])
        self.assert_frames(clips['Wave'], PUNCH[::-1])
        self.assertEqual({**vars(clips['Wave']), 'frames': None}, {**vars(self.python.clips['Wave']), 'frames': None})
        save_strip(self.folder / 'wave.png', [figure()[1:]])
        self.assert_refused('replaces one of 12x10: draw it at that size, or give its origin')


class CharacterTest(ArtFolder):
    def setUp(self) -> None:
        super().setUp()
        badge = blank(9, 9)
        rect(badge, 1, 2, 3, 5, 'ink')
        for clip in FIGHTER:
            save_strip(self.folder / f'{clip}.png', [badge] if clip in STILLS else PUNCH)
        self.manifest('frame = [12, 10]\nomen.frame = [12, 10]')

    def read(self) -> dict[str, Clip]:
        return read_character(self.folder).clips

    def test_the_size_of_the_frames_is_all_that_a_fighter_needs(self) -> None:
        clips = self.read()
        idle, attack = clips['idle'], clips['normal']
        self.assertEqual((idle.origin, idle.loop, idle.points), ((6, 9), True, {'head': (-2, -8), 'front': (-1, -4)}))
        self.assertEqual((attack.loop, attack.impact, attack.points), (False, 1, {'tip': (3, -6)}))
        self.assertEqual((attack.durations, clips['omen'].durations), ([100] * 3, [70] * 3))
        self.assertEqual(clips['portrait'].origin, (2, 4))

    def test_the_shared_origin_is_for_the_body_alone(self) -> None:
        self.manifest('frame = [12, 10]\norigin = [4, 8]\n[omen]\nframe = [12, 10]\n[miss]\nimpact = 3')
        clips = self.read()
        self.assertEqual((clips['miss'].impact, clips['miss'].points), (2, {'tip': (3, -5)}))
        self.assertEqual(clips['portrait'].origin, (2, 4))

    def test_a_missing_clip(self) -> None:
        (self.folder / 'dodge.png').rename(self.folder / 'doge.png')
        self.assert_refused('my art', 'it lacks dodge')

    def test_the_size_of_a_move_is_never_guessed(self) -> None:
        self.manifest('')
        self.assert_refused('idle.png: the size of its frames is unknown', 'under [omen]')

    def test_a_clip_that_must_play_once(self) -> None:
        self.manifest('frame = [12, 10]\n[omen]\nframe = [12, 10]\nloop = true')
        self.assert_refused('omen.png: the clip omen must play once')
