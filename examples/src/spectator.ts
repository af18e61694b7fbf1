// A spectator is a function that hears every move. This one reports on the small boards of Ultimate.
import { createBot } from '@inarow/ai';
import { newGame, playGame, ultimate, writeRecord, type Spectator } from '@inarow/engine';

const reporter: Spectator = ({ seat, move, position }) => {
  if (!position.is(ultimate)) return;
  const before = position.previous!.details.owners;
  const board = position.details.owners.findIndex((owner, at) => owner !== before[at]);
  if (board >= 0) console.log(`Seat ${seat} takes board ${board} with ${move}`);
};

const end = await playGame({
  position: newGame('ultimate:won=closed'),
  players: [createBot('medium', { seed: 1 }), createBot('easy', { seed: 2 })],
  spectators: [reporter],
});
console.log(writeRecord({ position: end, tags: { Player1: 'medium', Player2: 'easy' } }));
