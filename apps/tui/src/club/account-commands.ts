// `inarow account` and its subcommands.
import { InarowError } from '@inarow/engine';
import { plural } from '@inarow/session';
import { membersText, type Mine } from '@inarow/session/club';
import { Prompt } from '../cli/prompt.js';
import type { NameFlags, ServerFlags } from '../online/flags.js';
import { checkedName } from '../online/name.js';
import { valueOf } from '../online/refusal.js';
import { say } from '../plain/say.js';
import { printRecords } from './records.js';
import { DELETE_QUESTION, leavingQuestion, NOT_THE_SAME, playerText } from './text.js';
import { firstOf, withClub, type ClubParts } from './with-club.js';

export interface AccountFlags extends ServerFlags, Pick<NameFlags, 'code'> {
  readonly everywhere?: true;
  readonly yes?: true;
}

const refuse = (message: string): InarowError => new InarowError('bad-argument', message);

type Run = (parts: ClubParts & { mine: Mine | null; prompt: Prompt }) => Promise<void> | void;

const withAccount = (flags: ServerFlags, run: Run): Promise<void> =>
  withClub(flags, async (parts) => {
    const reply = await firstOf(parts.club.mine());
    const isNobody = !reply.ok && reply.error.code === 'unknown-token';
    const prompt = new Prompt();
    try {
      await run({ ...parts, prompt, mine: isNobody ? null : valueOf(reply) });
    } finally {
      prompt.close();
    }
  });

function required(mine: Mine | null): Mine {
  if (!mine) throw refuse('you are not signed in on this server');
  return mine;
}

async function passphraseFrom(prompt: Prompt, question = 'Passphrase:'): Promise<string> {
  const passphrase = await prompt.secret(question);
  if (!passphrase) throw refuse('no passphrase was given; type it, or send it on standard input');
  return passphrase;
}

async function confirm(prompt: Prompt, { yes }: AccountFlags, question: string): Promise<void> {
  if (yes) return;
  if (!prompt.isTyped) throw refuse(`${question} If so, add --yes`);
  if (!(await prompt.agrees(question))) throw new Error('nothing was changed');
}

export const show = (flags: AccountFlags): Promise<void> =>
  withAccount(flags, ({ club, mine }) => {
    if (!mine) return say(`You are not signed in at ${club.server}`, 'A game makes you a guest.');
    const { player, matches, blocked } = mine;
    say(`You are ${playerText(player)}, at ${club.server}`);
    say(`You have ${plural(matches.length, 'open game')}.`);
    if (blocked.length > 0) say(`You have blocked ${membersText(blocked)}.`);
    if (!player.isKept) say('To keep your name, and use it elsewhere: inarow account keep');
  });

export function keep(given: string | undefined, flags: AccountFlags): Promise<void> {
  checkedName(given);
  return withAccount(flags, async ({ club, mine, prompt }) => {
    if (mine?.player.isKept) throw refuse(`you have kept the name ${mine.player.name} already`);
    const name = given ?? mine?.player.name;
    if (name === undefined) throw refuse('say which name to keep: inarow account keep NAME');
    const passphrase = await passphraseFrom(prompt, `A passphrase for ${name}:`);
    if (prompt.isTyped && (await prompt.secret('The same again:')) !== passphrase)
      throw refuse(NOT_THE_SAME);
    const who = { name: mine ? undefined : name, code: flags.code };
    const kept = valueOf(await club.act('keep', { name, passphrase }, who));
    say(`The name ${kept.name} is yours at ${club.server}`);
  });
}

export const signIn = (name: string, flags: AccountFlags): Promise<void> =>
  withAccount(flags, async ({ club, mine, prompt }) => {
    const question = leavingQuestion(mine);
    if (question) await confirm(prompt, flags, question);
    const player = valueOf(await club.signIn(name, await passphraseFrom(prompt)));
    say(`You are ${player.name} at ${club.server}`);
  });

export const signOut = (flags: AccountFlags): Promise<void> =>
  withAccount(flags, async ({ club, mine }) => {
    const { name } = required(mine).player;
    valueOf(await club.signOut(flags.everywhere ?? false));
    say(`${name} is signed out ${flags.everywhere ? 'everywhere' : 'here'}.`);
  });

export const exportGames = (flags: AccountFlags): Promise<void> =>
  withAccount(flags, async ({ club, mine }) => {
    required(mine);
    printRecords(valueOf(await club.exportGames()));
  });

export const remove = (flags: AccountFlags): Promise<void> =>
  withAccount(flags, async ({ club, mine, prompt }) => {
    const { name, isKept } = required(mine).player;
    // In a script, sending the passphrase says yes.
    if (prompt.isTyped || !isKept) await confirm(prompt, flags, DELETE_QUESTION);
    valueOf(await club.deleteAccount(isKept ? await passphraseFrom(prompt) : undefined));
    say(`The account of ${name} is deleted.`);
  });
