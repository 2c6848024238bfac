import { alert, defineBehaviour, pathOverlay } from '@gloam/ai';
import { defineGame } from '@gloam/core';
import { at, fogPlugin, type GridOverlay, mazeOverlay, parseMaze, setGrid, sightOverlay, Viewer } from '@gloam/maze';
import { expect, test } from 'vitest';

test("the inspector's overlays draw the walls, what is in sight, and a chaser's path", async () => {
  const hound = defineBehaviour({ name: 'hound', initial: 'hunt', states: { hunt: { action: 'chase' } } });
  const game = defineGame({
    name: 'kennel',
    plugins: [fogPlugin, hound.plugin],
    start(world) {
      setGrid(world, parseMaze('+-+-+\n|   |\n+-+ +\n|   |\n+-+-+').grid);
      world.spawn(...at({ x: 0, y: 0 }), Viewer({ radius: 1 }));
      alert(world, world.spawn(...at({ x: 0, y: 1 }), ...hound.parts), { x: 0.5, y: 0.5 });
    },
    view: () => ({}),
  });
  const { world } = await game.start();
  const recordShapes = (overlay: GridOverlay, shape: 'line' | 'cell'): string[] => {
    const shapes: string[] = [];
    const record = (...values: unknown[]): void => void shapes.push(values.slice(0, -1).join());
    overlay.draw({ line() {}, cell() {}, dot() {}, [shape]: record }, world);
    return shapes;
  };
  expect(mazeOverlay.size(world)).toEqual({ width: 2, height: 2 });
  expect(recordShapes(mazeOverlay, 'line')).toEqual(['0,1,1,1', '2,0,2,1', '0,2,1,2', '2,1,2,2', '1,2,2,2']);
  expect(recordShapes(sightOverlay, 'cell')).toEqual(['0,0', '1,0']);
  expect(recordShapes(pathOverlay, 'line')).toEqual(['0.5,1.5,1.5,1.5', '1.5,1.5,1.5,0.5', '1.5,0.5,0.5,0.5']);
});
