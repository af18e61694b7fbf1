/**
 * For an esbuild plugin that finds its targets by pattern, and would otherwise do nothing without a
 * word once they had moved. The build fails unless the returned function was called with each one.
 */
export function mustMatch(build, targets) {
  const unmatched = new Set(targets);
  build.onEnd(({ errors }) => ({
    // A build that failed early may not have reached them.
    errors:
      errors.length > 0 ? [] : [...unmatched].map((target) => ({ text: `found no ${target}` })),
  }));
  return (target) => void unmatched.delete(target);
}
