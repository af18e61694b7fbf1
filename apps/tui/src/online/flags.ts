import { Option, type Command } from 'commander';
import { hasTerminal, takeLook, type LookFlags } from '../cli/look-flags.js';
import type { ProgramFlags, StartFlags } from '../play/flags.js';

export interface WatchFlags extends LookFlags {
  readonly plain?: true;
}

/** What a newcomer tells a server. */
export interface NameFlags {
  readonly name?: string;
  readonly code?: string;
}

export interface ServerFlags {
  readonly server?: string;
}

/** How a game is played. */
export interface TermsFlags {
  readonly clock?: string;
  readonly rated?: true;
}

export interface JoinFlags extends WatchFlags, ProgramFlags, NameFlags {
  readonly player?: string;
}

export interface SeekFlags extends JoinFlags, ServerFlags, TermsFlags {
  readonly games?: number;
}

export interface InviteFlags extends WatchFlags, NameFlags, ServerFlags, TermsFlags, StartFlags {
  readonly lan?: true;
  readonly port?: number;
  readonly player?: readonly string[];
  readonly wins?: number;
  readonly against?: string;
}

export const isPlain = ({ plain }: WatchFlags): boolean => plain ?? !hasTerminal();

export const serverOption = (): Option =>
  new Option('--server <URL>', 'the server (default: the last one, or that of this machine)');

export const codeOption = (): Option =>
  new Option('--code <CODE>', 'the invitation code, if the server asks for one');

export const ratedOption = (): Option => new Option('--rated', "play for the server's ratings");

export const takeNameFlags = (command: Command): Command =>
  command
    .option('--name <NAME>', 'your name (default: the last one, or Guest)')
    .addOption(codeOption());

export const takeScreenFlags = (command: Command): Command =>
  takeLook(command.option('--plain', 'print lines instead of drawing a screen'));
