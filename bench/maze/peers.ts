import { createRequire } from 'node:module';

// These peers are CommonJS without type declarations; the APIs that the jobs use are declared here.
const require = createRequire(import.meta.url);

interface PeerMaze {
  cell(x: number, y: number): { east(): boolean; south(): boolean };
}

interface Planner {
  search(fromX: number, fromY: number, toX: number, toY: number, path: number[]): number;
}

export const sbj42: { generate(width: number, height: number, options: object): PeerMaze } =
  require('@sbj42/maze-generator');
export const backtrack: unknown = require('@sbj42/maze-generator-backtrack');
export const createPlanner: (grid: unknown) => Planner = require('l1-path-finder');
export const ndarray: (data: Uint8Array, shape: number[], stride: number[]) => unknown = require('ndarray');

/** A node of a javascript-astar graph. */
interface AstarNode {
  x: number;
  y: number;
}

export const javascriptAstar: {
  Graph: new (weights: number[][], options: object) => { grid: AstarNode[][] };
  astar: {
    search(graph: unknown, start: AstarNode, end: AstarNode, options: object): AstarNode[];
    cleanNode(node: AstarNode): void;
    heuristics: { diagonal: unknown };
  };
} = require('javascript-astar');
