// Written by `npm run calibrate` in packages/arena.
import type { Calibration } from './calibration.js';

export const CALIBRATIONS = {
  tictactoe: { rungs: [0, 200, 400], levels: { easy: 130, medium: 330, hard: 390 } },
  'mnk:size=5,k=4': { rungs: [0, 400, 800], levels: { easy: 500, medium: 650, hard: 760 } },
  'mnk:size=9,k=5': { rungs: [0, 800, 1600], levels: { easy: 900, medium: 1200, hard: 1500 } },
  gomoku: { rungs: [0, 1000, 2000], levels: { easy: 1100, medium: 1500, hard: 1900 } },
  ultimate: { rungs: [0, 850, 1700], levels: { easy: 500, medium: 850, hard: 1600 } },
  'ultimate:won=closed': { rungs: [0, 850, 1700], levels: { easy: 500, medium: 850, hard: 1600 } },
  quarto: { rungs: [0, 700, 1400], levels: { easy: 600, medium: 900, hard: 1300 } },
} satisfies Record<string, Calibration>;
