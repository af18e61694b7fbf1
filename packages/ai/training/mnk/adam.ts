const [MOMENTUM, MEMORY] = [0.9, 0.995];

/** Weights that are learned by Adam, with a decay towards 0. */
export class Adam {
  readonly weights: Float32Array;
  /** Add the gradient of each sample's loss here. */
  readonly gradient: Float32Array;
  readonly #decay: number;
  readonly #means: Float32Array;
  readonly #squares: Float32Array;
  #steps = 0;

  constructor(
    weights: Float32Array,
    decay: number,
    gradient: Float32Array = new Float32Array(weights.length),
  ) {
    this.weights = weights;
    this.gradient = gradient;
    this.#decay = decay;
    this.#means = new Float32Array(weights.length);
    this.#squares = new Float32Array(weights.length);
  }

  /** `floor` keeps a weight whose gradient is rarely more than 0 from taking full steps. */
  step(rate: number, floor: number): void {
    const { weights, gradient } = this;
    const [means, squares] = [this.#means, this.#squares];
    const settled = 1 / (1 - MEMORY ** ++this.#steps);
    const kept = 1 - rate * this.#decay;
    for (let at = 0; at < weights.length; at++) {
      const slope = gradient[at]!;
      const mean = (means[at]! += (1 - MOMENTUM) * (slope - means[at]!));
      const square = (squares[at]! += (1 - MEMORY) * (slope * slope - squares[at]!));
      weights[at] = weights[at]! * kept - (rate * mean) / (Math.sqrt(square * settled) + floor);
    }
    gradient.fill(0);
  }
}
