import { writeMatch } from '@inarow/session';
import { denied, granted, indexOfMember, writeMatchLink } from '@inarow/session/online';
import type { Member, OnlineMatch, Reply } from '@inarow/session/online';
import type { FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';
import type { Parts } from '../parts.js';
import { matchView } from './match-view.js';
import { refuse } from './send.js';
import { laterThan, lingering } from './waiting.js';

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

const NO_TOKEN = denied('unknown-token', 'send your token as "Authorization: Bearer TOKEN"');

const signed =
  (work: Work<Member>): Work<Member | null> =>
  async ({ player, ...call }) =>
    player ? work({ ...call, player }) : NO_TOKEN;

/** The routes under `/api/v1`. */
export function addApi(app: FastifyInstance, parts: Parts): void {
  const { handlers, addresses, play } = parts;
  const linger = lingering(parts);

  /** A token that is sent must be right, even where none is needed. */
  async function senderOf({ headers }: Request): Promise<Reply<Member | null>> {
    if (headers.authorization === undefined) return granted(null);
    const token = /^Bearer +(\S+)$/i.exec(headers.authorization)?.[1];
    return token ? play.players.withToken(token) : NO_TOKEN;
  }

  function route(line: string, status: number, work: Work<Member | null>): void {
    const [method, path] = line.split(' ') as [string, string];
    async function handler(request: Request, reply: FastifyReply): Promise<FastifyReply> {
      const call = { request, reply, address: addresses.of(request.raw), id: request.params.id };
      const answer = await handlers.answer(call.address, async () => {
        const player = await senderOf(request);
        return player.ok ? work({ ...call, player: player.value }) : player;
      });
      reply.header('Cache-Control', 'no-store');
      return answer.ok ? reply.code(status).send(answer.value) : refuse(reply, answer.error);
    }
    app.route({ method, url: `/api/v1${path}`, handler });
  }

  const linkOf = ({ id }: OnlineMatch, { raw }: Request): string =>
    writeMatchLink({ server: addresses.forLinks(raw), id });

  function attend(online: OnlineMatch, player: Member | null): void {
    if (player && indexOfMember(online, player.id) !== null) linger(online.id, player.id);
  }

  function view(
    { request, player }: Call<Member | null>,
    found: Reply<OnlineMatch>,
  ): Reply<object> {
    if (!found.ok) return found;
    attend(found.value, player);
    return granted(matchView(found.value, linkOf(found.value, request), play.uptime.now()));
  }

  route('POST /players', 201, ({ address, request }) => handlers.register(address, request.body));

  route('GET /players/:id', 200, async ({ id }) => {
    const player = await play.players.withId(id);
    return player.ok ? granted({ ...player.value, ratings: {} }) : player;
  });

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
    const [{ match }, link] = [found.value, linkOf(found.value, request)];
    reply.type('text/plain; charset=utf-8');
    return granted(
      writeMatch({ ...match, rounds: match.rounds.map((round) => ({ ...round, link })) }),
    );
  });
}
