/** How many of the 32 bits are set. */
export function countBits(set: number): number {
  const pairs = set - ((set >> 1) & 0x5555_5555);
  const nibbles = (pairs & 0x3333_3333) + ((pairs >> 2) & 0x3333_3333);
  return Math.imul((nibbles + (nibbles >> 4)) & 0x0f0f_0f0f, 0x0101_0101) >> 24;
}
