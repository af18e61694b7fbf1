import { Writable } from 'node:stream';
import type { Size } from '../draw/canvas.js';

/**
 * Stands in for Ink's standard output. In its debug mode Ink writes each frame whole and at once,
 * with no cursor movement and no regard to `CI`, which is just what a painter of our own needs.
 */
export function frameSink(size: () => Size, onFrame: (frame: string) => void): NodeJS.WriteStream {
  const sink = new Writable({
    decodeStrings: false,
    write(frame: string, _, done) {
      onFrame(frame);
      done();
    },
  });
  return Object.defineProperties(sink, {
    columns: { get: () => size().width },
    rows: { get: () => size().height },
  }) as NodeJS.WriteStream;
}
