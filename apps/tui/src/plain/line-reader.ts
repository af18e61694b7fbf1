const LONGEST_LINE = 1000;

/** The lines of a stream, read only as they are asked for. An endless line is cut short. */
export async function* linesOf(stream: NodeJS.ReadableStream): AsyncGenerator<string, void> {
  let line = '';
  for await (const chunk of stream.setEncoding('utf8')) {
    const lines = (line + String(chunk)).split(/\r\n?|\n/);
    line = lines.pop()!.slice(0, LONGEST_LINE);
    yield* lines;
  }
  if (line !== '') yield line;
}
