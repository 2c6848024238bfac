/** Counts a page's WebGL 2 calls, for any rendering library. */
export interface WebGlMeter {
  /** Draw calls since page load. */
  calls: number;
  triangles: number;
  /** When true, draw calls are counted in full but submit one triangle, to limit software rendering time. */
  truncateDraws: boolean;
  /** Number of undeleted WebGL objects (buffers, textures, programs) in contexts that are not lost. */
  objects(): number;
}

/** For `page.addInitScript`: puts a `WebGlMeter` on `window.webgl`. */
export function installWebGlMeter(): void {
  type Context = WebGL2RenderingContext;
  const objectsByContext = new Map<Context, Set<unknown>>();
  const meter: WebGlMeter = {
    calls: 0,
    triangles: 0,
    truncateDraws: false,
    objects(): number {
      for (const context of objectsByContext.keys()) if (context.isContextLost()) objectsByContext.delete(context);
      return [...objectsByContext.values()].reduce((sum, objects) => sum + objects.size, 0);
    },
  };
  const methods = WebGL2RenderingContext.prototype as unknown as Record<string, (...args: number[]) => unknown>;
  function interceptMethod(name: string, onCall: (context: Context, args: number[], result: unknown) => unknown): void {
    const original = methods[name]!;
    methods[name] = function (this: Context, ...args) {
      const result = original.apply(this, args);
      onCall(this, args, result);
      return result;
    };
  }
  // For each draw method, the argument indices of the vertex count and the instance count.
  const countArguments = {
    drawArrays: [2],
    drawElements: [1],
    drawArraysInstanced: [2, 3],
    drawElementsInstanced: [1, 4],
  };
  for (const [name, argumentIndices] of Object.entries(countArguments)) {
    const draw = methods[name]!;
    methods[name] = function (this: Context, ...args): void {
      meter.calls++;
      meter.triangles += argumentIndices.reduce((product, argumentIndex) => product * args[argumentIndex]!, 1) / 3;
      if (meter.truncateDraws)
        for (const [index, argumentIndex] of argumentIndices.entries()) args[argumentIndex] = index === 0 ? 3 : 1;
      draw.apply(this, args);
    };
  }
  for (const kind of ['Buffer', 'Texture', 'Program', 'Framebuffer', 'Renderbuffer', 'VertexArray']) {
    interceptMethod(`create${kind}`, (context, _, createdObject) =>
      objectsByContext.set(context, (objectsByContext.get(context) ?? new Set()).add(createdObject)),
    );
    interceptMethod(`delete${kind}`, (context, [deletedObject]) =>
      objectsByContext.get(context)?.delete(deletedObject),
    );
  }
  Object.assign(window, { webgl: meter });
}
