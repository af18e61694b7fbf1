#!/usr/bin/env node
// Gomocup managers take a program for a brain only if its name begins with `pbrain-`.
import { Command } from 'commander';
import { reportUsageErrors, run } from '../cli/run.js';
import { makeEngine } from './engine.js';

const program = reportUsageErrors(new Command('pbrain-inarow'));
await run(makeEngine(program, 'gomocup').description('Serves an inarow bot to a Gomocup manager.'));
