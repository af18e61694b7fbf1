/** The source file that holds a network's weights. */
import { readFileSync } from 'node:fs';
import {
  HEAD_STEPS,
  LINE_STEPS,
  unpackNetwork,
  type Network,
} from '../../src/games/mnk/network/network.js';

export function networkSource(lines: Float32Array, heads: Float32Array): string {
  const bytes = Buffer.alloc(lines.length + 2 * heads.length);
  lines.forEach((weight, at) => bytes.writeInt8(Math.round(weight * LINE_STEPS), at));
  heads.forEach((weight, at) =>
    bytes.writeInt16LE(Math.round(weight * HEAD_STEPS), lines.length + 2 * at),
  );
  return `// Written by training/mnk/fit-network.ts.\n\nexport const packed: string =\n  '${bytes.toString('base64')}';\n`;
}

export const readNetwork = (file: string): Network =>
  unpackNetwork(readFileSync(file, 'utf8').split("'")[1]!);
