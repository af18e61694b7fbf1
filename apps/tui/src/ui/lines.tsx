import { Box, Text } from 'ink';
import type { ReactNode } from 'react';

/** Painted lines, which the caller has already fitted to their place. */
export function Lines({ children }: { readonly children: string | readonly string[] }): ReactNode {
  const lines = typeof children === 'string' ? [children] : children;
  return (
    <Box flexShrink={0} height={lines.length}>
      <Text wrap="truncate">{lines.join('\n')}</Text>
    </Box>
  );
}
