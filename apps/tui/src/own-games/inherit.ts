// The build puts this in front of every worker.
import { inheritGames } from './loaded.js';

await inheritGames();
