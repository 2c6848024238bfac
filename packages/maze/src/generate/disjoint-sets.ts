/** Union-find over the integers from 0 to `size - 1`, with union by size. */
export class DisjointSets {
  setCount: number;
  /** Each element's parent. A root stores the negated size of its set. */
  private readonly parents: Int32Array;

  constructor(size: number) {
    this.setCount = size;
    this.parents = new Int32Array(size).fill(-1);
  }

  /** Merges the sets that contain `a` and `b`. Returns false if they were already one set. */
  union(a: number, b: number): boolean {
    const { parents } = this;
    const rootA = this.findRoot(a);
    const rootB = this.findRoot(b);
    if (rootA === rootB) return false;
    const larger = parents[rootA]! <= parents[rootB]! ? rootA : rootB;
    const smaller = rootA + rootB - larger;
    parents[larger]! += parents[smaller]!;
    parents[smaller] = larger;
    this.setCount--;
    return true;
  }

  private findRoot(element: number): number {
    const { parents } = this;
    let root = element;
    while (parents[root]! >= 0) root = parents[root]!;
    if (root !== element) parents[element] = root;
    return root;
  }
}
