/** The first of the items with the highest worth, which is asked once of each, in order. */
export function highest<Item>(items: readonly Item[], worth: (item: Item) => number): Item {
  let best = 0;
  const worths = items.map((item) => worth(item));
  for (let index = 1; index < items.length; index++) {
    if (worths[index]! > worths[best]!) best = index;
  }
  return items[best]!;
}
