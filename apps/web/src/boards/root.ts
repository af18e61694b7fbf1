/** The document that holds a node, or its shadow root if the board is in someone else's page. */
export const rootOf = (node: Node): ParentNode => node.getRootNode() as Document | ShadowRoot;

/** Moves the keyboard to the board that a control belongs to. */
export function focusBoard(control: Node): void {
  rootOf(control).querySelector<HTMLElement>('[data-move][tabindex="0"]')?.focus();
}
