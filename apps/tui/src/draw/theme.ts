import type { Colour } from '@inarow/session';
import type { Tone } from '@inarow/session/coach';
import type { Style } from './style.js';

/** What the user's terminal and eyes call for. */
export interface Look {
  readonly background: 'dark' | 'light' | 'no-colour';
  readonly colourBlind: boolean;
  readonly ascii: boolean;
}

/** Every style that the app draws with. Nothing is told by its colour alone. */
export interface Theme {
  readonly ascii: boolean;
  readonly strong: Style;
  readonly muted: Style;
  /** Borders and the lines of a board. */
  readonly rule: Style;
  /** The number or name in an empty square. */
  readonly label: Style;
  readonly accent: Style;
  /** A key to press. */
  readonly key: Style;
  readonly error: Style;
  /** The menu item or small square under the cursor. */
  readonly selected: Style;
  /** A faint background. */
  readonly raised: Style;
  readonly tone: Readonly<Record<Tone, Style>>;
  player(colour: Colour): Style;
  /** A player's colour as the background, for what they have won. */
  lit(colour: Colour): Style;
  /** A Quarto piece, and its foot that bears the letters. */
  piece(black: boolean): { readonly body: Style; readonly foot: Style };
}

const PALETTES = {
  dark: {
    ...{ muted: 246, rule: 240, label: 243, accent: 114, error: 210, raised: 236, onColour: 16 },
    players: { red: 203, yellow: 221, magenta: 213, cyan: 81 },
    // After Okabe and Ito: orange, sky blue, white and reddish purple.
    colourBlind: { red: 214, yellow: 75, magenta: 231, cyan: 175 },
    colourBlindAccent: 229,
    tones: { good: 152, poor: 180, bad: 174 },
    pieces: { white: [230, 16], black: [61, 231] },
  },
  light: {
    ...{ muted: 241, rule: 249, label: 244, accent: 28, error: 160, raised: 254, onColour: 231 },
    players: { red: 160, yellow: 136, magenta: 127, cyan: 31 },
    colourBlind: { red: 166, yellow: 25, magenta: 16, cyan: 132 },
    colourBlindAccent: 24,
    tones: { good: 30, poor: 94, bad: 131 },
    pieces: { white: [223, 16], black: [236, 231] },
  },
} as const;

const NO_COLOUR: Omit<Theme, 'ascii'> = {
  strong: { bold: true },
  muted: {},
  rule: { dim: true },
  label: { dim: true },
  accent: { bold: true },
  key: { bold: true },
  error: { bold: true },
  selected: { inverse: true },
  raised: {},
  tone: {
    best: { bold: true, underline: true },
    good: { bold: true },
    poor: {},
    bad: {},
    faint: { dim: true },
  },
  player: () => ({ bold: true }),
  lit: () => ({ bold: true, inverse: true }),
  piece: () => ({ body: {}, foot: {} }),
};

export function themeOf({ background, colourBlind, ascii }: Look): Theme {
  if (background === 'no-colour') return { ...NO_COLOUR, ascii };
  const palette = PALETTES[background];
  const players = colourBlind ? palette.colourBlind : palette.players;
  const accent = colourBlind ? palette.colourBlindAccent : palette.accent;
  return {
    ascii,
    strong: { bold: true },
    muted: { fg: palette.muted },
    rule: { fg: palette.rule },
    label: { fg: palette.label },
    accent: { fg: accent },
    key: { fg: accent, bold: true },
    error: { fg: palette.error, bold: true },
    selected: { fg: palette.onColour, bg: accent, bold: true },
    raised: { bg: palette.raised },
    tone: {
      best: { fg: accent, bold: true },
      good: { fg: palette.tones.good },
      poor: { fg: palette.tones.poor },
      bad: { fg: palette.tones.bad },
      faint: { fg: palette.rule },
    },
    player: (colour) => ({ fg: players[colour], bold: true }),
    lit: (colour) => ({ fg: palette.onColour, bg: players[colour], bold: true }),
    piece(black) {
      const [body, letters] = palette.pieces[black ? 'black' : 'white'];
      return { body: { fg: body }, foot: { fg: letters, bg: body } };
    },
  };
}
