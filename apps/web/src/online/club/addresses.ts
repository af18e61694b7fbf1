/** The id at the end of the link of a match or a tournament. */
export const idIn = (link: string): string => link.slice(link.lastIndexOf('/') + 1);

/** A built-in level has no profile. */
export const profileAddress = (id: string): string | undefined =>
  id.startsWith('bot:') ? undefined : `#/player/${id}`;

export function goToMatch(id: string): void {
  location.hash = `#/match/${id}`;
}
