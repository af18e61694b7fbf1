import { InarowError } from '../errors.js';
import type { Game } from '../game.js';
import { BLACK, otherSide, WHITE, type Side } from '../games/mnk/line-rule.js';
import { isChoice, nextSideOf } from '../games/mnk/sides.js';
import { firstOf, type Position } from '../position.js';
import { treeOf } from '../records/record-tree.js';
import { tagValue, type RecordInput } from '../records/record.js';
import { branchesAfter, demand, positionAfter, requireWritable } from '../records/writable.js';
import { columnLetter } from '../squares.js';
import { LIMITS } from '../syntax/limits.js';
import { printableLines } from '../text.js';
import type { MoveNode } from '../tree/tree.js';
import { namesByColour, pointOfSquare, winningColour } from './colours.js';
import { writeRuleNames } from './rule-names.js';
import {
  CHOICE,
  COMMENT_LENGTHS,
  LOSSES,
  MARK_PROPERTIES,
  OTHER_TAGS,
  TAGS_OF_PROPERTIES,
} from './sgf-properties.js';

const NODES_A_LINE = 12;

/** Why SGF cannot hold a game, or null if it can. */
const whyNotSgf = ({ name, seats, spec }: Game): string | null =>
  name === 'mnk' && seats === 2
    ? null
    : `SGF holds only k in a row for two players, not ${spec}; an .inarow record holds any game`;

/** Nothing, if there is no value. */
function property(name: string, ...values: readonly string[]): string {
  const written = values
    .filter((value) => value !== '')
    .map((value) => `[${printableLines(value).replace(/[\]\\]/g, '\\$&')}]`);
  return written.length > 0 ? name + written.join('') : '';
}

function resultOf(record: RecordInput): { result: string; saysWhy: boolean } {
  const winner = winningColour(record);
  if (winner === null || winner === 'draw') return { result: winner ? '0' : '', saysWhy: false };
  const [letter = ''] = Object.entries(LOSSES).find(([, how]) => how === record.termination) ?? [];
  return { result: `${winner === BLACK ? 'B' : 'W'}+${letter}`, saysWhy: letter !== '' };
}

function rootOf(record: RecordInput): string[] {
  const { position, termination, tags = {} } = record;
  const { width, height } = position.game.rules.grid!;
  const [black, white] = namesByColour(record);
  const { result, saysWhy } = resultOf(record);
  const usual = Object.entries(TAGS_OF_PROPERTIES).map(([name, tag]) => {
    const value = tagValue(tags, tag) ?? '';
    // SGF's date has no time of day.
    return {
      name,
      tag,
      value: name === 'DT' ? value.replace(/^(\d{4}-\d\d-\d\d)T.*/, '$1') : value,
    };
  });
  const others = Object.entries({
    ...tags,
    ...(termination && !saysWhy && { Termination: termination }),
  })
    .filter(([name]) => !/^player[12]$/i.test(name))
    .filter(([name, text]) => !usual.some(({ tag, value }) => tag === name && value === text));
  return [
    `(;FF[4]GM[4]CA[UTF-8]SZ[${width === height ? width : `${width}:${height}`}]` +
      property('RU', writeRuleNames(position.game)),
    property('PB', black!) + property('PW', white!) + property('RE', result),
    usual.map(({ name, value }) => property(name, value)).join(''),
    property(OTHER_TAGS, ...others.map(([name, text]) => `${name}:${text}`)),
  ];
}

const colourOf = (side: Side): string => (side === BLACK ? 'B' : 'W');

const pointOf = (position: Position, square: string): string =>
  pointOfSquare(position, square).map(columnLetter).join('');

function setUpOf(start: Position): string {
  if (start.setup === null) return '';
  const squares = start.game.squares.flat().map(({ name }) => name);
  const stones = [BLACK, WHITE].map((side) => {
    const own = squares.filter((square) => start.at(square) === side);
    return property(`A${colourOf(side)}`, ...own.map((square) => pointOf(start, square)));
  });
  return stones.join('') + property('PL', colourOf(nextSideOf(start)));
}

/** SGF has one comment to a node, and readers trim it. */
function commentsOf({ comments }: MoveNode): string {
  if (comments.length === 0) return '';
  const texts = comments.map(printableLines);
  const joined = texts.join('\n');
  const written = property('C', joined);
  const bytes = new TextEncoder().encode(written).length - 'C[]'.length;
  demand(bytes <= LIMITS.commentLength, 'a comment is too long for SGF');
  const isPlain = texts.length === 1 && joined !== '' && joined === joined.trim();
  const lengths = isPlain ? [] : texts.map(({ length }) => String(length));
  return written + property(COMMENT_LENGTHS, ...lengths);
}

/** A position in a line, and the colour of its next stone. */
interface Place {
  readonly position: Position;
  readonly side: Side;
}

class NodeWriter {
  readonly lines: string[] = [];
  #onLine = NODES_A_LINE;

  /** What follows a node, for `length` moves at most. */
  line(from: Place, parent: MoveNode, length = Infinity): void {
    for (let left = length; left > 0 && parent.children.length > 0; left--) {
      const branches = branchesAfter(parent, left === 1);
      if (branches.length > 1) {
        for (const [at, branch] of branches.entries()) {
          this.lines.push('(');
          this.#onLine = 0;
          this.line(this.#node(from, branch), branch, at === 0 ? left - 1 : Infinity);
          this.lines.push(`${this.lines.pop()})`);
        }
        return;
      }
      [from, parent] = [this.#node(from, branches[0]), branches[0]];
    }
  }

  #node({ position, side }: Place, node: MoveNode): Place {
    const next = positionAfter(position, node);
    const move = next.lastMove!;
    const played = isChoice(move)
      ? property(CHOICE, move)
      : property(colourOf(side), pointOf(position, move));
    const mark = node.mark ? MARK_PROPERTIES[node.mark] : '';
    if (this.#onLine++ === NODES_A_LINE) {
      this.lines.push('');
      this.#onLine = 1;
    }
    this.lines.push(`${this.lines.pop()};${played}${mark}${commentsOf(node)}`);
    return { position: next, side: isChoice(move) ? side : otherSide(side) };
  }
}

/**
 * One game of k in a row for two as SGF, which can be joined to others. Its rule, its opening or
 * set-up stones, its tags, variations, marks and comments all read back. Throws for any other game.
 */
export function writeSgf(record: RecordInput): string {
  const { position } = record;
  const problem = whyNotSgf(position.game);
  if (problem) throw new InarowError('bad-argument', problem);
  const [start, tree] = [firstOf(position), treeOf(record)];
  requireWritable(position, tree);
  const writer = new NodeWriter();
  writer.line({ position: start, side: nextSideOf(start) }, tree, position.moves.length);
  const lines = [...rootOf(record), setUpOf(start), commentsOf(tree), ...writer.lines];
  return `${lines.filter(Boolean).join('\n')})\n`;
}
