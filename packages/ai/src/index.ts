export { BOTS, checkBot, LEVELS, type Level } from './catalogue.js';
