import { KINDS } from '../../src/games/mnk/evaluation/patterns.js';
import { SHAPES } from '../../src/games/mnk/evaluation/codes.js';

/** A kind's own weight is pulled towards 0 this hard, so that a rare kind goes by its parts. */
const OWN_DECAY = 3e-3;
const PART_DECAY = 1e-6;
const [MOMENTUM, MEMORY] = [0.9, 0.999];

/** The parameters that add up to each kind's weight: its own, its shapes' and its pairs of shapes'. */
const PARTS = KINDS.map((shapes, kind) => [
  kind,
  ...shapes.flatMap((shape, at) => [
    KINDS.length + shape,
    ...shapes.slice(at + 1).map((lower) => KINDS.length + SHAPES * (shape + 1) + lower),
  ]),
]);
const PARAMETERS = KINDS.length + SHAPES * (SHAPES + 1);

/** A weight for each kind of pattern, learned by Adam. The kind with four dead lines stays at 0. */
export class Learner {
  readonly weights = new Float64Array(KINDS.length);
  /** Add the gradient of each sample's loss here. */
  readonly gradient = new Float64Array(KINDS.length);
  readonly #parameters = new Float64Array(PARAMETERS);
  readonly #means = new Float64Array(PARAMETERS);
  readonly #squares = new Float64Array(PARAMETERS);
  #steps = 0;

  step(rate: number, samples: number): void {
    const parameters = this.#parameters;
    const slopes = parameters.map(
      (value, at) => value * (at < KINDS.length ? OWN_DECAY : PART_DECAY),
    );
    for (let kind = 1; kind < KINDS.length; kind++) {
      for (const part of PARTS[kind]!) slopes[part]! += this.gradient[kind]! / samples;
    }
    const settled = 1 - MEMORY ** ++this.#steps;
    slopes.forEach((slope, at) => {
      const mean = (this.#means[at]! += (1 - MOMENTUM) * (slope - this.#means[at]!));
      const square = (this.#squares[at]! += (1 - MEMORY) * (slope * slope - this.#squares[at]!));
      parameters[at]! -= (rate * mean) / (Math.sqrt(square / settled) + 1e-8);
    });
    for (let kind = 1; kind < KINDS.length; kind++) {
      this.weights[kind] = PARTS[kind]!.reduce((sum, part) => sum + parameters[part]!, 0);
    }
    this.gradient.fill(0);
  }

  rounded(scale: number): number[] {
    return Array.from(this.weights, (weight) => Math.round(weight * scale) || 0);
  }
}
