/** How text looks. Colours are numbers of the 256-colour palette. */
export interface Style {
  readonly fg?: number | undefined;
  readonly bg?: number | undefined;
  readonly bold?: boolean;
  readonly dim?: boolean;
  readonly underline?: boolean;
  readonly inverse?: boolean;
}

const sgr = (code: string): string => `\x1b[${code}m`;

/** Text with the escape codes for a style round it. */
export function paint(text: string, style: Style = {}): string {
  let painted = text;
  const wrap = (on: string, off: string): void => {
    painted = sgr(on) + painted + sgr(off);
  };
  if (text === '') return text;
  if (style.fg !== undefined) wrap(`38;5;${style.fg}`, '39');
  if (style.bg !== undefined) wrap(`48;5;${style.bg}`, '49');
  if (style.bold) wrap('1', '22');
  else if (style.dim) wrap('2', '22');
  if (style.underline) wrap('4', '24');
  if (style.inverse) wrap('7', '27');
  return painted;
}
