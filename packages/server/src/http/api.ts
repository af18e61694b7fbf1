import { denied, granted, indexOfMember, writeMatchLink } from '@inarow/session/online';
import type { OnlineMatch, Player, Reply } from '@inarow/session/online';
import type { FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';
import { CALLS, NO_TOKEN } from '../calls.js';
import type { Parts } from '../parts.js';
import { matchView } from './match-view.js';
import { seeking } from './seeking.js';
import { refuse } from './send.js';
import { laterThan, lingering, waiting } from './waiting.js';

type Request = FastifyRequest<{ Params: { id: string }; Querystring: { after?: unknown } }>;

/** One request, and who sent it. */
interface Call<Sender> {
  readonly request: Request;
  readonly reply: FastifyReply;
  readonly address: string;
  readonly id: string;
  readonly player: Sender;
}

type Work<Sender> = (call: Call<Sender>) => Promise<Reply<unknown>>;

const tokenOf = ({ headers }: Request): string | null =>
  /^Bearer +(\S+)$/i.exec(headers.authorization ?? '')?.[1] ?? null;

const isObject = (value: unknown): value is object =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

const signed =
  (work: Work<Player>): Work<Player | null> =>
  async ({ player, ...call }) =>
    player ? work({ ...call, player }) : NO_TOKEN;

/** Adds the routes under `/api/v1`, and gives a list of them. */
export function addApi(app: FastifyInstance, parts: Parts): string[] {
  const routes: string[] = [];
  const { handlers, addresses, play } = parts;
  const [linger, seek] = [lingering(parts), seeking(parts)];

  /** A token that is sent must be right, even where none is needed. */
  async function senderOf(request: Request): Promise<Reply<Player | null>> {
    if (request.headers.authorization === undefined) return granted(null);
    const token = tokenOf(request);
    return token ? play.players.withToken(token) : NO_TOKEN;
  }

  function route(line: string, status: number, work: Work<Player | null>): void {
    const [method, path] = line.split(' ') as [string, string];
    async function handler(request: Request, reply: FastifyReply): Promise<FastifyReply> {
      const call = { request, reply, address: addresses.of(request.raw), id: request.params.id };
      const answer = await handlers.answer(call.address, async () => {
        const player = await senderOf(request);
        return player.ok ? work({ ...call, player: player.value }) : player;
      });
      reply.header('Cache-Control', 'no-store');
      if (!answer.ok) return refuse(reply, answer.error);
      return answer.value === null ? reply.code(204).send() : reply.code(status).send(answer.value);
    }
    app.route({ method, url: `/api/v1${path}`, handler });
    routes.push(`${method} /api/v1${path}`);
  }

  const linkOf = ({ id }: OnlineMatch, { raw }: Request): string =>
    writeMatchLink({ server: addresses.forLinks(raw), id });

  function attend(online: OnlineMatch, player: Player | null): void {
    if (player && indexOfMember(online, player.id) !== null) linger(online.id, player.id);
  }

  function view(
    { request, player }: Call<Player | null>,
    found: Reply<OnlineMatch>,
  ): Reply<object> {
    if (!found.ok) return found;
    attend(found.value, player);
    return granted(matchView(found.value, linkOf(found.value, request), play.uptime.now()));
  }

  route('POST /players', 201, ({ address, request }) => handlers.register(address, request.body));

  for (const { route: line, run } of Object.values(CALLS)) {
    route(line, Number(line.split(' ')[2] ?? 200), ({ request, reply, address, player }) => {
      const { body = {}, query, params, raw } = request;
      const input = isObject(body) ? { ...body, ...query, ...params } : body;
      const caller = {
        parts,
        player,
        address,
        token: tokenOf(request),
        server: addresses.forLinks(raw),
      };
      return waiting(parts, reply, (patience) => run({ ...caller, patience }, input));
    });
  }

  route(
    'POST /seeks',
    200,
    signed(async (call) => {
      const found = await waiting(parts, call.reply, (patience) =>
        seek(call.player, call.request.body, patience),
      );
      if (!found.ok) return found;
      return found.value ? view(call, granted(found.value)) : granted(null);
    }),
  );

  route(
    'POST /matches',
    201,
    signed(async (call) =>
      view(call, await handlers.create(call.address, call.player, call.request.body)),
    ),
  );

  route(
    'POST /matches/:id/join',
    200,
    signed(async (call) => view(call, await handlers.join(call.player, call.id))),
  );

  route(
    'POST /matches/:id/actions',
    200,
    signed(async (call) => view(call, await handlers.act(call.player, call.id, call.request.body))),
  );

  route('GET /matches/:id', 200, async (call) => {
    const { after } = call.request.query;
    if (after !== undefined && (typeof after !== 'string' || !/^\d{1,15}$/.test(after))) {
      return denied('malformed', 'after must be a revision, which is a whole number');
    }
    const found = await play.matches.get(call.id);
    if (!found.ok || after === undefined) return view(call, found);
    attend(found.value, call.player);
    return view(call, await laterThan(found.value, Number(after), parts, call.reply));
  });

  route('GET /matches/:id/record', 200, async ({ id, request, reply }) => {
    const found = await play.matches.get(id);
    if (!found.ok) return found;
    reply.type('text/plain; charset=utf-8');
    return granted(await parts.club.archive.whole(found.value, addresses.forLinks(request.raw)));
  });
  return routes;
}
