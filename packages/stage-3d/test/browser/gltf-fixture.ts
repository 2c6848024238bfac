const toDataUrl = (type, bytes) => `data:${type};base64,${btoa(String.fromCharCode(...bytes))}`;

/**
 * Returns the data URL of a glTF file: an unnamed 2 × 2 quad in the xy plane with no normals, skinned to one unnamed bone.
 * It has the morph target `wide`, and the clips `left`, `right` and `rise`. `edit` can change the JSON.
 */
export function createQuadUrl(edit = () => {}) {
  const json = { asset: { version: '2.0' }, buffers: [], bufferViews: [], accessors: [] };
  function addAccessor(type, values, extra = {}, ArrayType = Float32Array) {
    const bytes = new Uint8Array(ArrayType.from(values.flat()).buffer);
    const buffer =
      json.buffers.push({ uri: toDataUrl('application/octet-stream', bytes), byteLength: bytes.length }) - 1;
    const bufferView = json.bufferViews.push({ buffer, byteLength: bytes.length }) - 1;
    const componentType = ArrayType === Float32Array ? 5126 : 5123;
    return json.accessors.push({ bufferView, componentType, type, count: values.length, ...extra }) - 1;
  }
  const positions = [0, 1, 3, 0, 3, 2].map((corner) => [(corner % 2) * 2 - 1, corner & 2, 0]);
  const addVertexAccessor = (type, getValue, ...rest) => addAccessor(type, positions.map(getValue), ...rest);
  const attributes = {
    POSITION: addAccessor('VEC3', positions, { min: [-1, 0, 0], max: [1, 2, 0] }),
    TEXCOORD_0: addVertexAccessor('VEC2', ([x, y]) => [(x + 1) / 2, y / 2]),
    COLOR_0: addVertexAccessor('VEC3', () => [1, 1, 0]),
    JOINTS_0: addVertexAccessor('VEC4', () => [0, 0, 0, 0], {}, Uint16Array),
    WEIGHTS_0: addVertexAccessor('VEC4', () => [1, 0, 0, 0]),
  };
  const targets = [{ POSITION: addVertexAccessor('VEC3', ([x]) => [x, 0, 0], { min: [-1, 0, 0], max: [1, 0, 0] }) }];
  const createClip = (name, ...keyframes) => ({
    name,
    channels: [{ sampler: 0, target: { node: 1, path: 'translation' } }],
    samplers: [
      { input: addAccessor('SCALAR', [0, 1], { min: [0], max: [1] }), output: addAccessor('VEC3', keyframes) },
    ],
  });
  Object.assign(json, {
    scenes: [{ nodes: [0, 1] }],
    nodes: [{ mesh: 0, skin: 0 }, {}],
    skins: [{ joints: [1] }],
    meshes: [{ primitives: [{ attributes, targets, material: 0 }], extras: { targetNames: ['wide'] } }],
    materials: [{ pbrMetallicRoughness: {} }],
    animations: [
      createClip('left', [-2, 0, 0], [-2, 0, 0]),
      createClip('right', [2, 0, 0], [2, 0, 0]),
      createClip('rise', [0, 0, 0], [0, 1, 0]),
    ],
  });
  edit(json);
  return toDataUrl('model/gltf+json', new TextEncoder().encode(JSON.stringify(json)));
}
