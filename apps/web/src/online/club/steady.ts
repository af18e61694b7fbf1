export interface Slot<Item> {
  readonly key: string;
  readonly item: Item;
  readonly isGone: boolean;
}

/** The slots for a new list, with every old one where it was. New ones follow at the end. */
export function steadied<Item>(
  old: readonly Slot<Item>[],
  fresh: readonly Slot<Item>[],
): Slot<Item>[] {
  const byKey = new Map(fresh.map((slot) => [slot.key, slot]));
  const keys = new Set(old.map(({ key }) => key));
  return [
    ...old.map((slot) => byKey.get(slot.key) ?? { ...slot, isGone: true }),
    ...fresh.filter(({ key }) => !keys.has(key)),
  ];
}
