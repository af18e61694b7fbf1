/** The `detail` of a `move` event. */
export interface MoveDetail {
  /** The move, in written form. */
  readonly move: string;
  /** The seat that made it, from 1. */
  readonly seat: number;
  /** Every move of the game, from those in the `moves` attribute to this one. */
  readonly moves: readonly string[];
  /** Null while the game goes on. The winner is a seat, or null for a draw. */
  readonly outcome: { readonly winner: number | null } | null;
}

/** The `detail` of a `step` event. */
export interface StepDetail {
  /** How many of the game's moves are now on the board. */
  readonly at: number;
}

/** The events of a board. They bubble, and a change of an attribute sends none. */
export interface InarowBoardEventMap extends HTMLElementEventMap {
  /** A person or a bot has moved. */
  move: CustomEvent<MoveDetail>;
  /** The user has gone to another point of the game, by the controls or by playing again. */
  step: CustomEvent<StepDetail>;
}

/** `<inarow-board>`. Each property reflects the attribute of its name, and null removes that. */
export interface InarowBoardElement extends HTMLElement {
  /** A spec such as `gomoku` or `mnk:size=5,k=4`. By default it is tic-tac-toe. */
  game: string | null;
  /** A diagram to start from, such as `x../.o./...`. */
  board: string | null;
  /** The moves so far, such as `b2 a1`. Setting it drops any that were played on the board. */
  moves: string | null;
  /** `human`, or a bot such as `hard`. Without one, the board cannot be played on. */
  opponent: string | null;
  /** The person's seat against a bot. By default it is 1. */
  seat: number | null;
  /** How many of the moves to show. By default it is all of them. */
  at: number | null;
  /** Whether there are buttons for stepping through the moves. */
  controls: boolean;

  addEventListener<Type extends keyof InarowBoardEventMap>(
    type: Type,
    listener: (this: InarowBoardElement, event: InarowBoardEventMap[Type]) => unknown,
    options?: boolean | AddEventListenerOptions,
  ): void;
  addEventListener(...args: Parameters<HTMLElement['addEventListener']>): void;
  removeEventListener<Type extends keyof InarowBoardEventMap>(
    type: Type,
    listener: (this: InarowBoardElement, event: InarowBoardEventMap[Type]) => unknown,
    options?: boolean | EventListenerOptions,
  ): void;
  removeEventListener(...args: Parameters<HTMLElement['removeEventListener']>): void;
}
