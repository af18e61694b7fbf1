import { tryNewGame, ultimate } from '@inarow/engine';
import { variantOf, type Variant } from '../../src/games/ultimate/notation.js';

function refuse(reason: string): never {
  console.error(reason);
  process.exit(2);
}

export function readVariant(spec = ''): Variant {
  const start = tryNewGame(spec);
  if (start.ok && start.value.is(ultimate)) return variantOf(start.value.game);
  return refuse(`Name a game of Ultimate, such as ultimate:won=closed, not "${spec}".`);
}

export const readCount = (flag: string, text: string): number =>
  /^[1-9]\d{0,8}$/.test(text) ? Number(text) : refuse(`${flag} takes a count, not "${text}".`);
