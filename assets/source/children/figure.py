"""Stacks one child, in one pose and from one side, back to front."""

import numpy as np

from children import materials as made_of
from children.belongings import BELONGINGS
from children.clothes import DEPTH_TO_WIDTH, Shirt
from children.hair import Hair
from children.head import draw_head
from children.looks import Look
from children.seats import Wheelchair, draw_stump
from children.skeleton import Limb, Pose, Skeleton
from children.typed import parts, put_grid
from children.views import View
from toolkit.geometry import Vector, vec
from toolkit.palette import Picture
from toolkit.rig import Material, Rig

CELL, ORIGIN = (68, 104), (29, 92)
ARM_RADII, LEG_RADII = vec(2.5, 2, 1.6), vec(3.4, 2.8, 1.9)


class Figure:
    def __init__(self, look: Look, view: View, pose: Pose) -> None:
        self.look, self.view, self.pose = look, view, pose
        self.rig = Rig(*CELL, *ORIGIN)
        self.skeleton = Skeleton(look.build, pose)
        self.head_view = pose.head_view or view
        self.head_centre = np.floor(view.project(self.skeleton.head) + 0.5)

    def render(self) -> Picture:
        view, pose = self.view, self.pose
        chair = Wheelchair(self.rig, view, pose.wheel_turn, pose.wheelie) if self.look.wheelchair else None
        if chair:
            chair.draw_far_parts()
        if view.from_behind:
            self._legs()
            self._belonging()
        if pose.on_stump:
            draw_stump(self.rig)
        self._hair(in_front=False)
        self._hips()
        if not view.from_behind:
            self._legs()
        self._skirt()
        self._arms(near=False)
        self._trunk()
        draw_head(self.rig, self.look, self.head_view, self.head_centre, pose.mood)
        self._hair(in_front=True)
        if not view.from_behind:
            self._belonging()
        if chair:
            chair.draw_near_parts()
        self._arms(near=True)
        return self.rig.render(view.light, view.rims)

    def _hair(self, in_front: bool) -> None:
        Hair(self.rig, self.look, self.head_view, self.head_centre, in_front, self.pose.trail).draw()

    def _belonging(self) -> None:
        if self.pose.holding:
            BELONGINGS[self.pose.holding](self.rig, self.view, self.pose)

    def _hips(self) -> None:
        belly = self.look.build.belly + 0.6
        hips = self.rig.ball(self.view.project(self.pose.hips), self.view.half_width(belly, belly * DEPTH_TO_WIDTH), 4)
        self.rig.put(hips, self.look.outfit.bottom, shadow=1)

    def _skirt(self) -> None:
        if not self.look.outfit.skirt:
            return
        rig, view, belly = self.rig, self.view, self.look.build.belly
        waist = view.project(self.pose.hips + (0, 1, 0))
        hem = view.project(np.mean([hip + (knee - hip) * 0.5 for hip, knee, _ in self.skeleton.legs], 0))
        hem[1] = max(hem[1], waist[1] + 2)
        cloth = rig.ball(hem, view.half_width(belly + 3, belly), 3)
        for share in np.linspace(0, 1, 5):
            flare = belly + 3 * share
            cloth.mask |= rig.ball(waist + (hem - waist) * share, view.half_width(flare, flare * 0.75), 2.6).mask
        cloth.normals = rig.ball(hem, belly + 5, 14).normals
        rig.put(cloth, self.look.outfit.bottom, shadow=1)
        rig.decal(((rig.x - round(hem[0])) % 4 == 2) & (rig.y >= hem[1] - 1), bias=-1)

    def _trunk(self) -> None:
        Shirt(self.rig, self.look, self.view, self.skeleton).draw()
        neck = self.view.project(self.skeleton.neck)
        self.rig.put(self.rig.tube([neck - (0, 4), neck - (0, 0.6)], [2.5, 2.5]), self.look.skin, -1, False, 0)

    def _legs(self) -> None:
        rig, view, outfit = self.rig, self.view, self.look.outfit
        for joints in sorted(self.skeleton.legs, key=lambda leg: view.depth(leg[0])):
            hip, knee, ankle = map(view.project, joints)
            radii = LEG_RADII * self.look.build.limb
            rig.put(rig.tube([hip, knee, ankle], radii, smooth=False, samples=14), self.look.skin, shadow=1)
            if not outfit.skirt:
                self._clothe(joints, radii, outfit.hems, outfit.bottom)
            self._foot(joints[2])

    def _foot(self, ankle: Vector) -> None:
        rig, outfit = self.rig, self.look.outfit
        heel, toe = (self.view.project(ankle + offset) for offset in ((0, -1.5, -0.5), (np.sign(ankle[0]) / 2, -1.7, 4)))
        foot = rig.tube([heel, toe], [2.3, 2.2], samples=6)
        sole = foot.mask & ~np.roll(foot.mask, -1, 0)
        if outfit.sandals:
            rig.put(foot, self.look.skin, join=True)
            rig.decal(sole | foot.mask & (abs(foot.u - 0.5) < 0.2), outfit.shoes)
        else:
            rig.put(foot, outfit.shoes, ink=False, shadow=0)
            rig.decal(sole, made_of.WHITE, 1)

    def _arms(self, near: bool) -> None:
        rig, view, look = self.rig, self.view, self.look
        for joints, is_open in zip(self.skeleton.arms, self.pose.open_hands):
            if (view.depth(joints[0] * 0.7 + joints[2] * 0.3) > -2.2) != near:
                continue
            shoulder, elbow, wrist = map(view.project, joints)
            radii = ARM_RADII * look.build.limb
            rig.put(rig.tube([shoulder, elbow, wrist], radii, smooth=False, samples=14), look.skin, shadow=1)
            if look.outfit.sleeves:
                self._clothe(joints, radii, look.outfit.sleeves, look.outfit.top)
            if is_open:
                put_grid(rig, parts('features')['hand.open'][0], wrist - (0, 5), look.skin, join=True)
            else:
                rig.put(rig.ball(wrist, 2.2), look.skin, join=True)

    def _clothe(self, joints: Limb, radii: Vector, share: float, cloth: Material) -> None:
        """Covers a share of the limb that was put last, a little more loosely than the skin."""
        stops = [0, share] if share <= 0.5 else [0, 0.5, share]
        keys = np.column_stack([[self.view.project(joint) for joint in joints], radii + 0.4])
        covered = np.column_stack([np.interp(stops, (0, 0.5, 1), column) for column in keys.T])
        garment = self.rig.tube(covered[:, :2], covered[:, 2], smooth=False, samples=14)
        cuff, limb_end = covered[-1, :2], keys[-1, :2]
        past_cuff = self.rig.tube([cuff + (limb_end - cuff) * 0.35, limb_end], [covered[-1, 2]] * 2, samples=10)
        garment.mask &= ~(past_cuff.mask & (past_cuff.u > 0))
        self.rig.put(garment, cloth, join=True)
