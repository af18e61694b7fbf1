/**
 * A piece is four bits:   8       4       2        1
 *                   set   Tall    Black   sQuare   soliD
 *                 clear   Short   White   Circle   Hollow
 */
export const ATTRIBUTES = [
  { bit: 8, letters: 'ST', words: ['short', 'tall'] },
  { bit: 4, letters: 'WB', words: ['white', 'black'] },
  { bit: 2, letters: 'CQ', words: ['round', 'square'] },
  { bit: 1, letters: 'HD', words: ['hollow', 'solid'] },
] as const;

/** The written forms of pieces 0 to 15. */
export const PIECE_NAMES: readonly string[] = Object.freeze(
  Array.from({ length: 16 }, (_, piece) =>
    ATTRIBUTES.map(({ bit, letters }) => letters[piece & bit ? 1 : 0]).join(''),
  ),
);

/**
 * A piece as eight bits: the attributes that it has, and above them the ones that it lacks. Pieces
 * share an attribute exactly when the AND of their traits is not zero.
 */
export const traitsOf = (piece: number): number => piece | ((piece ^ 0b1111) << 4);

export const ALL_TRAITS = 0b1111_1111;

export const traitWords = (traits: number): string[] =>
  ATTRIBUTES.flatMap(({ bit, words }) => {
    if (traits & bit) return [words[1]];
    return traits & (bit << 4) ? [words[0]] : [];
  });

/** The four words for a piece such as `TBQD`: tall, black, square, solid. */
export const attributesOf = (name: string): string[] =>
  traitWords(traitsOf(PIECE_NAMES.indexOf(name)));

const sortLetters = (text: string): string => [...text.toLowerCase()].sort().join('');
const BY_SORTED_LETTERS = new Map(PIECE_NAMES.map((name, piece) => [sortLetters(name), piece]));

/** The piece with these four letters, in any order. */
export const readPiece = (text: string): number | undefined =>
  BY_SORTED_LETTERS.get(sortLetters(text));
