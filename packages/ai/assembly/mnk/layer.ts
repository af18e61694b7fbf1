/**
 * A dense layer of floats, with a multiple of sixteen outputs. Its weights are the biases, and then
 * those of each input in turn. WebAssembly rounds floats alike on every machine.
 */
export function applyLayer(
  weights: usize,
  input: usize,
  inputs: i32,
  output: usize,
  outputs: i32,
): void {
  for (let at = 0; at < outputs * 4; at += 64) {
    let row = weights + at;
    let first = v128.load(row);
    let second = v128.load(row, 16);
    let third = v128.load(row, 32);
    let fourth = v128.load(row, 48);
    for (let from = 0; from < inputs; from++) {
      const factor = v128.load32_splat(input + from * 4);
      row += outputs * 4;
      first = f32x4.add(first, f32x4.mul(factor, v128.load(row)));
      second = f32x4.add(second, f32x4.mul(factor, v128.load(row, 16)));
      third = f32x4.add(third, f32x4.mul(factor, v128.load(row, 32)));
      fourth = f32x4.add(fourth, f32x4.mul(factor, v128.load(row, 48)));
    }
    v128.store(output + at, first);
    v128.store(output + at, second, 16);
    v128.store(output + at, third, 32);
    v128.store(output + at, fourth, 48);
  }
}

function sumOfLanes(vector: v128): f32 {
  return (
    f32x4.extract_lane(vector, 0) +
    f32x4.extract_lane(vector, 1) +
    f32x4.extract_lane(vector, 2) +
    f32x4.extract_lane(vector, 3)
  );
}

/** The dot product of two lists of floats, whose length is a multiple of four. */
export function dot(one: usize, other: usize, length: i32): f32 {
  let sum = f32x4.splat(0);
  for (let at = 0; at < length * 4; at += 16) {
    sum = f32x4.add(sum, f32x4.mul(v128.load(one + at), v128.load(other + at)));
  }
  return sumOfLanes(sum);
}

/** Sets the negative floats of a list to 0. */
export function rectify(list: usize, length: i32): void {
  for (let at = 0; at < length * 4; at += 16) {
    v128.store(list + at, f32x4.pmax(v128.load(list + at), f32x4.splat(0)));
  }
}
