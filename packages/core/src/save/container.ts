import { fromBase64, toBase64 } from '@exodus/bytes/base64.js';
import { SaveError } from '../errors.ts';
import { LIMITS } from '../limits.ts';
import { computeChecksum } from './checksum.ts';

// A save is "gloam-save/1/" and then base64 of: four 32-bit words (total bytes, JSON bytes, two of checksum),
// columns of numbers, and JSON that describes the columns and holds everything else. All are padded to 16 bytes.
const FORMAT = 1;
const PREFIX = /^\s*gloam-save\/(\d{1,6})\//;
const HEADER_BYTES = 16;
/** Base64 is encoded in chunks, because each long string allocates new memory pages. A multiple of 3 needs no padding. */
const CHUNK_BYTES = 3 * 2 ** 14;

/** The element type and length of a binary column. */
export type ColumnDescriptor = { int32: number } | { float64: number };

const alignLength = (bytes: number): number => Math.ceil(bytes / 16) * 16;

const getBodyWords = ({ buffer, length }: Uint8Array): Int32Array =>
  new Int32Array(buffer, HEADER_BYTES, (length - HEADER_BYTES) / 4);

function copyIfIntegers(source: Float64Array, target: Int32Array): boolean {
  // Reading the length in each iteration makes this loop several times as slow.
  for (let index = 0, { length } = source; index < length; index++) {
    const value = source[index]!;
    if ((value | 0) !== value) return false;
    target[index] = value;
  }
  return true;
}

/** Builds the bytes of a save. One writer is reused, so that its buffer is allocated once. */
export class ContainerWriter {
  #buffer = new ArrayBuffer(4096);
  #end = HEADER_BYTES;

  reset(): void {
    this.#end = HEADER_BYTES;
  }

  pack(column: Int32Array | Float64Array): ColumnDescriptor {
    const { length } = column;
    this.#reserve(alignLength(length * 8));
    const ints = new Int32Array(this.#buffer, this.#end, length);
    let isInt32 = true;
    if (column instanceof Int32Array) ints.set(column);
    else isInt32 = copyIfIntegers(column, ints);
    if (!isInt32) new Float64Array(this.#buffer, this.#end, length).set(column);
    this.#advance(length * (isInt32 ? 4 : 8));
    return isInt32 ? { int32: length } : { float64: length };
  }

  /** Returns the complete bytes, which are valid until the writer is next used. */
  finish(json: string): Uint8Array {
    this.#reserve(json.length * 3 + 16);
    const { written } = new TextEncoder().encodeInto(json, new Uint8Array(this.#buffer, this.#end));
    this.#advance(written);
    const bytes = new Uint8Array(this.#buffer, 0, this.#end);
    new Uint32Array(this.#buffer, 0, 4).set([bytes.length, written, ...computeChecksum(getBodyWords(bytes), written)]);
    return bytes;
  }

  #advance(bytes: number): void {
    new Uint8Array(this.#buffer, this.#end + bytes, alignLength(bytes) - bytes).fill(0);
    this.#end += alignLength(bytes);
  }

  #reserve(bytes: number): void {
    if (this.#end + bytes <= this.#buffer.byteLength) return;
    const larger = new Uint8Array(alignLength((this.#end + bytes) * 2));
    larger.set(new Uint8Array(this.#buffer, 0, this.#end));
    this.#buffer = larger.buffer;
  }
}

export function formatChecksum(container: Uint8Array): string {
  return Array.from(new Uint32Array(container.buffer, 8, 2), (word) => word.toString(16).padStart(8, '0')).join('');
}

function assertWithinLengthLimit(text: string): void {
  if (text.length <= LIMITS.fileLength) return;
  throw new SaveError('too-large', `This save exceeds the limit of ${LIMITS.fileLength} characters.`);
}

export function encodeText(container: Uint8Array): string {
  let text = `gloam-save/${FORMAT}/`;
  for (let start = 0; start < container.length; start += CHUNK_BYTES) {
    text += toBase64(container.subarray(start, start + CHUNK_BYTES));
  }
  assertWithinLengthLimit(text);
  return text;
}

export function throwDamaged(problem: string): never {
  throw new SaveError('damaged', `This save is damaged: ${problem}.`);
}

function decodeText(text: unknown): Uint8Array {
  if (typeof text !== 'string') throw new SaveError('not-a-save', 'Expected the string that run.save() returns.');
  assertWithinLengthLimit(text);
  const [prefix, format] = PREFIX.exec(text) ?? [];
  if (!prefix || Number(format) < 1) {
    throw new SaveError('not-a-save', text.trim() ? 'This is not a Gloam save.' : 'This save is empty.');
  }
  if (Number(format) > FORMAT) {
    throw new SaveError('newer', 'This save was made by a newer version of Gloam. Update the game to open it.');
  }
  // Mail and editors wrap long lines.
  const base64 = text.slice(prefix.length).replace(/\s+/g, '');
  try {
    return fromBase64(base64);
  } catch {
    if (base64.length % 4 === 0) throwDamaged('it is not valid base64');
    throw new SaveError('truncated', `This save is truncated: its base64 ends after ${base64.length} characters.`);
  }
}

/** Decodes the text of a save, and verifies its length and checksum. */
export class ContainerReader {
  readonly json: string;
  readonly #buffer: ArrayBufferLike;
  readonly #columnsEnd: number;
  #next = HEADER_BYTES;

  constructor(text: unknown) {
    const bytes = decodeText(text);
    const [total = HEADER_BYTES, jsonBytes = 0, first, second] =
      bytes.length < HEADER_BYTES ? [] : new Uint32Array(bytes.buffer, 0, 4);
    if (bytes.length < total) {
      throw new SaveError('truncated', `This save is truncated: expected ${total} bytes, found ${bytes.length}.`);
    }
    this.#columnsEnd = total - alignLength(jsonBytes);
    if (bytes.length > total || total % 16 !== 0 || this.#columnsEnd < HEADER_BYTES)
      throwDamaged('its length is wrong');
    const actual = computeChecksum(getBodyWords(bytes), jsonBytes);
    if (actual[0] !== first || actual[1] !== second) throwDamaged('its checksum does not match');
    this.#buffer = bytes.buffer;
    this.json = new TextDecoder().decode(bytes.subarray(this.#columnsEnd, this.#columnsEnd + jsonBytes));
  }

  /** Returns the next column, given its descriptor from the JSON. Columns must be read in the order written. */
  unpack(descriptor: { int32?: unknown; float64?: unknown }): Int32Array | Float64Array {
    const Column = descriptor.int32 === undefined ? Float64Array : Int32Array;
    const length = (descriptor.int32 ?? descriptor.float64) as number;
    const start = this.#next;
    if (!Number.isInteger(length) || length < 0) throwDamaged('a column has no length');
    this.#next += alignLength(length * Column.BYTES_PER_ELEMENT);
    if (this.#next > this.#columnsEnd) throwDamaged('a column runs past the end');
    return new Column(this.#buffer as ArrayBuffer, start, length);
  }
}
