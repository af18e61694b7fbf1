// The build puts this in front of every worker that plays.
import { inheritGames } from './loaded.js';

await inheritGames();
