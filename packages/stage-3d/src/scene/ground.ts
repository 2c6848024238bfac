import { type Material, Mesh, type Vector3Like } from 'three';
import { createSheetGeometry } from '../model/geometry.ts';
import { Model } from '../model/model.ts';
import { type FrameUpdatable, UPDATE_FRAME } from './frame-update.ts';

const SEGMENT_COUNT = 44;

/** Maps `t` from 0 to 1 onto −32 to 32 metres. Vertices are denser near the centre, for per-vertex lighting. */
function toMetres(t: number): number {
  const signed = t * 2 - 1;
  return signed * (11 + 21 * signed ** 6);
}

/** A plane that stays centred on the camera, to the nearest metre. */
class Ground extends Mesh implements FrameUpdatable {
  [UPDATE_FRAME](_seconds: number, { x, z }: Vector3Like): void {
    this.position.x = Math.round(x);
    this.position.z = Math.round(z);
  }
}

export function createGround(material: Material): Mesh {
  const plane = createSheetGeometry(SEGMENT_COUNT, SEGMENT_COUNT, (u, v) => [toMetres(u), 0, -toMetres(v)]);
  const ground = new Ground(new Model().add(plane).build(), material);
  // Drawn after other opaque objects, so that the depth test rejects its occluded fragments.
  ground.renderOrder = 50;
  return ground;
}
