import { InarowError } from '@inarow/engine';
import { setSiteHeaders, staticFiles } from '@inarow/server/static-files';
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { fileURLToPath } from 'node:url';
import { codeOf, fileProblem } from '../cli/files.js';
import { print } from '../cli/output.js';
import { warn } from '../cli/run.js';
import { distFile } from '../dist.js';
import { siteWithGames } from '../own-games/site.js';

const LOOPBACK = '127.0.0.1';

async function openBrowser(address: string): Promise<void> {
  const complain = (): void => warn('could not open a browser; open the address yourself');
  try {
    const { default: open } = await import('open');
    const opener = await open(address);
    opener.on('error', complain).on('exit', (status) => status && complain());
  } catch {
    complain();
  }
}

/** Serves the bundled web app until the process is stopped. */
export async function serveWebApp(port: number, browser: boolean): Promise<void> {
  if (!existsSync(distFile('web/index.html'))) {
    throw new Error('the web app is missing from this build; run npm run build');
  }
  const { files: texts, problems } = siteWithGames();
  if (problems.length > 0) throw new InarowError('bad-argument', problems.join('\n'));
  const files = staticFiles(fileURLToPath(distFile('web')), texts);
  const server = createServer((request, response) => {
    setSiteHeaders(response);
    if (request.method !== 'GET' && request.method !== 'HEAD') {
      response.writeHead(405, { Allow: 'GET, HEAD' }).end();
    } else if (!files(request, response)) {
      response.writeHead(404).end();
    }
  });

  try {
    await once(server.listen(port, LOOPBACK), 'listening');
  } catch (error) {
    const problem =
      codeOf(error) === 'EADDRINUSE'
        ? `port ${port} is in use; stop what is using it, or choose another with --port`
        : `cannot listen on port ${port}: ${fileProblem(error)}`;
    throw new Error(problem, { cause: error });
  }

  for (const signal of ['SIGINT', 'SIGTERM']) process.once(signal, () => process.exit(0));
  const address = `http://${LOOPBACK}:${(server.address() as AddressInfo).port}/`;
  await print(`inarow is at ${address}\nPress Ctrl-C to stop.`);
  if (browser) await openBrowser(address);
}
