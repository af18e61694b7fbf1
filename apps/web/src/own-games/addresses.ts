/** The files of the games that `inarow web` or `inarow serve` was started with. Only it adds this tag. */
export const gameAddresses = (): string[] =>
  document
    .querySelector<HTMLMetaElement>('meta[name="inarow-games"]')
    ?.content.split(' ')
    .map((path) => new URL(path, location.href).href) ?? [];
