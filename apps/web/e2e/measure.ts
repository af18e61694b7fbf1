/** Runs in the page. Lists whatever cannot be read or pressed on a screen of this width. */
export function findLayoutProblems(screenWidth: number): string[] {
  const SMALLEST_TEXT = 11;
  const SMALLEST_TARGET = 32;
  const problems: string[] = [];
  const root = document.querySelector('dialog[open]') ?? document.body;

  const ancestorsOf = (element: Element): Element[] =>
    element === root ? [root] : [element, ...ancestorsOf(element.parentElement!)];
  /** Text for screen readers alone is clipped away on purpose. */
  const isShown = (element: Element) =>
    element.checkVisibility({ visibilityProperty: true }) &&
    ancestorsOf(element).every((each) => getComputedStyle(each).clipPath === 'none');
  const isPainted = ({ backgroundColor }: CSSStyleDeclaration) =>
    backgroundColor !== 'rgba(0, 0, 0, 0)';

  /** The middle of each line of a text, without the blank that a font keeps above and below. */
  function linesOf(node: Node): DOMRect[] {
    const range = new Range();
    range.selectNodeContents(node);
    // The end of one of the engine's lines is cut off on purpose, and an ellipsis says so.
    const cut = node
      .parentElement!.closest('.lines .line, .lines .rating')
      ?.getBoundingClientRect();
    return [...range.getClientRects()]
      .slice(0, cut && 1)
      .map(
        ({ x, y, right, height }) =>
          new DOMRect(x, y, Math.min(right, cut?.right ?? right) - x, height),
      )
      .filter(({ width }) => width > 2)
      .map(({ x, y, width, height }) => new DOMRect(x + 1, y + height / 4, width - 2, height / 2));
  }

  /** The box that a line sticks out of, and else the part of the page that it scrolls with. */
  function placeOf(line: DOMRect, element: Element): { outOf?: Element; layer?: Element } {
    for (const box of ancestorsOf(element)) {
      const style = getComputedStyle(box);
      if (style.display === 'contents' || style.display === 'inline') continue;
      const { left, right, top, bottom } = box.getBoundingClientRect();
      const fitsAcross = line.left >= left && line.right <= right;
      if (style.overflowY === 'auto') {
        return fitsAcross || box.querySelector('[data-at]') ? { layer: box } : { outOf: box };
      }
      const isBox = isPainted(style) || style.overflow !== 'visible' || box.matches('button');
      if (isBox && !(fitsAcross && line.top >= top && line.bottom <= bottom)) return { outOf: box };
    }
    return { layer: root };
  }

  const seen: { text: string; line: DOMRect; layer?: Element }[] = [];
  const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
  while (walker.nextNode()) {
    const element = walker.currentNode.parentElement!;
    const text = walker.currentNode.textContent!.trim().slice(0, 40);
    // Drawings scale as a whole, and fields scroll their own text.
    if (!text || element.closest('svg, select, textarea') || !isShown(element)) continue;
    if (parseFloat(getComputedStyle(element).fontSize) < SMALLEST_TEXT) {
      problems.push(`"${text}" is too small`);
    }
    for (const line of linesOf(walker.currentNode)) {
      const { outOf, layer } = placeOf(line, element);
      if (outOf) problems.push(`"${text}" sticks out of ${outOf.localName}.${outOf.classList[0]}`);
      const under = seen.find(
        (other) =>
          other.layer === layer &&
          Math.max(other.line.left, line.left) < Math.min(other.line.right, line.right) &&
          Math.max(other.line.top, line.top) < Math.min(other.line.bottom, line.bottom),
      );
      if (under) problems.push(`"${text}" overlaps "${under.text}"`);
      seen.push({ text, line, layer });
    }
  }

  for (const control of root.querySelectorAll('button, a, summary, input, select')) {
    // Small squares are confirmed by a second tap, and a link in a sentence is as high as its line.
    if (control.matches('[data-move], p > a') || !isShown(control)) continue;
    const coversCard = getComputedStyle(control, '::after').position === 'absolute';
    const { width, height } = (coversCard ? control.offsetParent : control).getBoundingClientRect();
    const name = (control.ariaLabel ?? control.textContent).trim();
    if (Math.min(width, height) < SMALLEST_TARGET) problems.push(`${name} is ${width}x${height}`);
  }

  if (document.documentElement.scrollWidth > screenWidth) problems.push('it scrolls sideways');
  return [...new Set(problems)];
}
