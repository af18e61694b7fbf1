#!/usr/bin/env node
// Gomocup managers take a program for a brain only if its name begins with `pbrain-`.
import { Command } from 'commander';
import { loadNamedGames } from '../cli/game-flags.js';
import { reportUsageErrors, run } from '../cli/run.js';
import { makeEngine } from './engine.js';

const program = reportUsageErrors(new Command('pbrain-inarow')).hook('preAction', loadNamedGames);
await run(makeEngine(program, 'gomocup').description('Serves an inarow bot to a Gomocup manager.'));
