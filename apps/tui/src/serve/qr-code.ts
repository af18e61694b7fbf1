import { encode } from 'uqr';

/** By whether the upper and the lower half of a cell are dark. */
const HALVES = [' ', '▄', '▀', '█'];
const QUIET_ZONE = 2;

/** The lines of a QR code, two of its rows to a line. Draw them black on white. */
export function qrLines(text: string): string[] {
  const { data } = encode(text, { border: QUIET_ZONE });
  return data
    .filter((_, row) => row % 2 === 0)
    .map((upper, line) =>
      upper.map((dark, at) => HALVES[2 * +dark + +(data[2 * line + 1]?.[at] ?? 0)]).join(''),
    );
}

/** A QR code for standard output. In a terminal it sets its own colours, since either may be dark. */
export function qrText(text: string): string {
  const isColoured = process.stdout.isTTY && !process.env.NO_COLOR;
  const paint = (line: string): string => (isColoured ? `\x1b[30;107m${line}\x1b[0m` : line);
  return qrLines(text).map(paint).join('\n');
}
