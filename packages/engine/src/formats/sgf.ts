/** Reads SGF. `GM` is ignored, because gomoku programs write 1 and 5 as often as the proper 4. */
import { attempt } from '../errors.js';
import { BLACK, otherSide, WHITE } from '../games/mnk/line-rule.js';
import { mnk } from '../games/mnk/mnk.js';
import { lineRuleOf } from '../games/mnk/sides.js';
import { FIELD_TAGS, isDiagram, type GameRecord, type ReadOptions } from '../records/record.js';
import type { Size } from '../squares.js';
import { errorAt, LIMITS } from '../syntax/limits.js';
import { printable, quote } from '../text.js';
import type { TextOptions } from './move-text.js';
import { readRuleNames } from './rule-names.js';
import { LOSSES, OTHER_TAGS, TAGS_OF_PROPERTIES } from './sgf-properties.js';
import { stepsOf } from './sgf-steps.js';
import { boardOf } from './sgf-stones.js';
import { sgfGames, type SgfGame } from './sgf-syntax.js';
import { givenGame, recordOfStones, rulesFor, type Ending } from './stones.js';
import { warning, withWarnings } from './warnings.js';

const TAG = /^([a-z][\w-]{0,99}):([^]*)$/i;
/** Renju's databases give Black's score first. */
const SCORES = new Map([
  ['1-0', 'B+'],
  ['1:0', 'B+'],
  ['0-1', 'W+'],
  ['0:1', 'W+'],
]);
/** Room for the tags that every record has. */
const MOST_OTHER_TAGS = LIMITS.tags - 20;

/** The values of a property that describes the whole game. It may stand in any node. */
const valuesOf = ({ nodes }: SgfGame, name: string): readonly string[] =>
  nodes.find(({ properties }) => properties.has(name))?.properties.get(name) ?? [];

const textOf = (game: SgfGame, name: string): string =>
  printable(valuesOf(game, name)[0] ?? '')
    .trim()
    .slice(0, LIMITS.tagLength);

function sizeOf(game: SgfGame, options: ReadOptions): Size {
  const written = textOf(game, 'SZ');
  if (written !== '') {
    const board = attempt(() => mnk.start(`size=${written.replace(/[:*,]/g, 'x')}`));
    if (!board.ok) throw errorAt(game.line, board.error.message);
    return board.value.details;
  }
  const points = game.nodes.flatMap(({ properties }) =>
    ['B', 'W', 'AB', 'AW'].flatMap((name) => properties.get(name) ?? []),
  );
  // Gomoku's default is 15, and that of the Go programs in which people also record it is 19.
  const side = points.some((point) => /^([p-s].|.[p-s])$/.test(point)) ? 19 : 15;
  return givenGame(options)?.rules.grid ?? { width: side, height: side };
}

/** `RE`, with the cause that c-gomoku-cli gives in `TE`. Undefined if it cannot be understood. */
function endingOf(game: SgfGame): Ending | null | undefined {
  const { line } = game;
  const result = textOf(game, 'RE');
  if (/^(|\?|\*|void|unknown|unfinished)$/i.test(result)) return null;
  if (/^(0|d|draw|jigo|=|1\/2-1\/2|和棋?|平局?)$/i.test(result)) {
    return { winner: 'draw', termination: null, line };
  }
  const spelled = SCORES.get(result) ?? result;
  const [, black, white, cause = ''] =
    /^(?:(b|black|[黑黒])|(w|white|白))\s*(?:$|\+|wins?\b|won\b|[胜勝])\s*(?:by |on )?(.*)/i.exec(
      spelled,
    ) ?? [];
  if (!black && !white) return undefined;
  const remark = textOf(game, 'TE');
  const termination =
    LOSSES[cause.charAt(0).toUpperCase() as keyof typeof LOSSES] ??
    (/time/i.test(remark) ? 'time' : /illegal|forbidden|crash/i.test(remark) ? 'forfeit' : null);
  return { winner: black ? BLACK : WHITE, termination, line };
}

function tagsOf(
  game: SgfGame,
  hasBoard: boolean,
): { tags: Record<string, string>; termination: string | undefined } {
  const others = valuesOf(game, OTHER_TAGS).flatMap((value) => {
    const [, name, text] = TAG.exec(value) ?? [];
    return name ? [[name, printable(text!).slice(0, LIMITS.tagLength)] as const] : [];
  });
  if (others.length > MOST_OTHER_TAGS) {
    throw errorAt(game.line, `an SGF game may have ${MOST_OTHER_TAGS} tags at most`, 'too-large');
  }
  const usual = Object.entries(TAGS_OF_PROPERTIES)
    .map(([property, name]) => [name, textOf(game, property)] as const)
    .filter(([, text]) => text !== '');
  const byKey = new Map([...usual, ...others].map((tag) => [tag[0].toLowerCase(), tag]));
  const termination = byKey.get('termination')?.[1].trim().toLowerCase() || undefined;
  for (const key of [...FIELD_TAGS, 'player1', 'player2']) byKey.delete(key);
  // A record keeps this tag for the position that it starts from.
  if (hasBoard || isDiagram(byKey.get('board')?.[1] ?? '')) byKey.delete('board');
  // Reading adds these two itself, and a record cannot have one tag in two spellings.
  const respelled = [...byKey].map(([key, [name, text]]) => [
    ['Reason', 'SetupMoves'].find((own) => own.toLowerCase() === key) ?? name,
    text,
  ]);
  return { tags: Object.fromEntries(respelled), termination };
}

function recordOf(game: SgfGame, options: TextOptions): GameRecord {
  const { line, nodes, unknownEncoding, guessedEncoding } = game;
  const size = sizeOf(game, options);
  const rules = textOf(game, 'RU');
  const named = readRuleNames(rules);
  // An opening is made of moves, so its set-up stones are put down in turn.
  const isOpening =
    (rulesFor(named, size, options).opening ?? 'free') !== 'free' ||
    (options.holdsOpenings && attempt(() => stepsOf(nodes, size, undefined)).ok);
  const board = isOpening ? undefined : boardOf(nodes, size);
  const { steps, first, warnings } = stepsOf(nodes, size, board);
  const { tags, termination } = tagsOf(game, board !== undefined);
  const names = [textOf(game, 'PB'), textOf(game, 'PW')];
  let ending = endingOf(game);
  if (ending && termination) ending = { ...ending, termination };
  if (first === 'W') {
    names.reverse();
    if (ending && ending.winner !== 'draw')
      ending = { ...ending, winner: otherSide(ending.winner) };
    warnings.push(warning('White moves first in the file, so the colours were exchanged'));
  }
  const record = recordOfStones(
    { line, size, named, board, steps, names, tags, ending: ending ?? null },
    options,
  );
  const rule = lineRuleOf(record.position.game);
  if (first === 'W' && rule === 'renju')
    throw errorAt(line, 'White moves first, which renju does not allow');

  if (!named.rule && !named.opening && !/^(|gomoku)$/i.test(rules) && options.game === undefined) {
    warnings.push(
      warning(`the rule ${quote(rules)} is unknown, and ${rule} is only a guess`, 'game'),
    );
  }
  if (ending === undefined && record.result === null) {
    warnings.push(warning(`the result ${quote(textOf(game, 'RE'))} is unknown, and was left out`));
  }
  if (unknownEncoding !== undefined) {
    warnings.push(
      warning(`the encoding ${quote(unknownEncoding)} is unknown, so names may be wrong`),
    );
  } else if (guessedEncoding !== undefined) {
    const advice = 'if that is wrong, name it at the start, as in CA[GBK] or CA[Shift_JIS]';
    warnings.push(
      warning(`the encoding is not given, so text was read as ${guessedEncoding}; ${advice}`),
    );
  }
  return withWarnings(record, warnings);
}

/** `wasText` says that the bytes were made from a string. */
export function* readSgf(
  bytes: Uint8Array,
  wasText: boolean,
  options: TextOptions,
): Generator<GameRecord> {
  for (const game of sgfGames(bytes, wasText)) yield recordOf(game, options);
}
