/** A comment such as `[%clk 0:02:58]` is for programs. */
export const isCommand = (comment: string): boolean => /^\s*(\[%[^\]]*\]\s*)+$/.test(comment);

/** A comment ends at `}`, so from format 2 on that character is written `&#125;` inside one. */
export const escapeComment = (text: string): string =>
  text.replace(/\}|&(?=#(?:125|38);)/g, (character) => `&#${character.charCodeAt(0)};`);

export const unescapeComment = (text: string): string =>
  text.replace(/&#(125|38);/g, (_, code: string) => String.fromCharCode(Number(code)));

/** Milliseconds as a command such as `[%clk]` has them, rounded up to so many decimals of a second. */
export function clockText(time: number, decimals: 1 | 3): string {
  const step = 10 ** (3 - decimals);
  const rounded = Math.ceil(time / step) * step;
  const minutes = String(Math.floor(rounded / 60_000) % 60).padStart(2, '0');
  const seconds = ((rounded % 60_000) / 1000).toFixed(decimals).padStart(3 + decimals, '0');
  return `${Math.floor(rounded / 3_600_000)}:${minutes}:${seconds}`;
}
