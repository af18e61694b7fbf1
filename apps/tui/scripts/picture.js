// Draws the pictures of the manual from what the built command shows in a pseudo-terminal.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { PROGRAM, Terminal } from '../test/pty.js';
import { screenElements, sheet } from './svg.js';

const SIZE = { columns: 80, rows: 24 };
const PLAYERS = ['-p', 'human', '-p', 'hard', '--name', 'Ada', '--name', 'Hal'];

const ULTIMATE =
  'f8 g6 c9 i8 g5 a4 c2 h5 d4 b2 e6 f9 h8 f4 i3 g7 c3 i9 i7 h1 d3 a8 ' +
  'b5 d5 a6 b7 f3 h9 f7 g2 b6 d7 b3 d9 a7 b1 e3 e7 c6 g9 b9 e9 h4 e5';
const QUARTO = 'TWCH a3 SBQH c1 TBQD b3 SWCD a2 TWQD d4 SBCD';
const GOMOKU = 'h8 i9 h9 h10 g8 i8 i7 j6 g9 f10 g10 g11 g7 g6 f7 e6 h7 e7 j7';
const STUDY =
  'h8 i9 g8 i8 g10 (i7 f8 (j8 h9)) (f8!?) i7! {An open three, which X has to block.} i10 h10';

/** The screen after each of some keys has brought its text. */
async function screenOf(args, ...steps) {
  const home = mkdtempSync(join(tmpdir(), 'inarow-picture-'));
  const terminal = new Terminal(args, { home, ...SIZE });
  try {
    await terminal.shows('? help');
    for (const [keys, text] of steps) await terminal.press(keys, text);
    return screenElements(terminal);
  } finally {
    await terminal.kill();
    rmSync(home, { recursive: true });
  }
}

function save(name, title, screens) {
  const svg = sheet(screens, { ...SIZE, across: Math.min(2, screens.length), title });
  writeFileSync(new URL(`../../../docs/images/${name}.svg`, import.meta.url), svg);
}

const game = (spec, moves) => ['play', spec, ...PLAYERS, '--moves', moves];

save('terminal', 'Ultimate tic-tac-toe in the terminal', [
  await screenOf([...game('ultimate:won=closed', ULTIMATE), '--wins', '3']),
]);
save('terminal-screens', 'The menu, Quarto, a study and a review', [
  await screenOf([]),
  await screenOf(game('quarto', QUARTO)),
  await screenOf(
    ['study', '--game', 'gomoku', '--moves', STUDY, '--move', '6'],
    ['#', /Depth \d\d/],
  ),
  await screenOf(game('gomoku', GOMOKU), ['r', 'Key moments']),
]);

/** An invitation, and then its game as the guest sees it. */
async function onlineScreens() {
  const folder = mkdtempSync(join(tmpdir(), 'inarow-picture-'));
  const flags = ['--port', '0', '--url', 'https://example.org/', '--data', join(folder, 'server')];
  const server = spawn(process.execPath, [PROGRAM, 'serve', ...flags]);
  const terminals = [];
  async function open(args, name) {
    const options = { home: mkdtempSync(join(folder, name)), ...SIZE };
    terminals.push(new Terminal([...args, '--name', name], options));
    await terminals.at(-1).shows('? help');
    return terminals.at(-1);
  }
  try {
    const [address] = /http:\S+/.exec(await once(server.stdout, 'data'));
    const ada = await open(['invite', 'gomoku', '--server', address, '--clock', '5+3'], 'Ada');
    const invitation = screenElements(ada);
    const grace = await open(['join', address + /#\S+/.exec(ada.text)[0]], 'Grace');
    for (const [at, move] of GOMOKU.split(' ').slice(0, 9).entries()) {
      await terminals[at % 2].shows('to move ›');
      await terminals[at % 2].press(`${move}\r`, (text) => !text.includes('›'));
    }
    await ada.press('=', 'Offer a draw?');
    await ada.press('y');
    await grace.shows('Ada offers a draw.');
    return [invitation, screenElements(grace)];
  } finally {
    await Promise.all([
      ...terminals.map((each) => each.kill()),
      once(server, 'exit'),
      server.kill(),
    ]);
    rmSync(folder, { recursive: true });
  }
}

save('terminal-online', 'An invitation, and an online game with clocks', await onlineScreens());
