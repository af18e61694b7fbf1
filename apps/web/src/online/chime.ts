/** In hertz: a rising fifth. */
const NOTES = [660, 990];
const NOTE_GAP = 0.09;
const NOTE_LENGTH = 0.35;
const LOUDNESS = 0.15;

let audio: AudioContext | undefined;

/** A browser lets a page make sound only after it has asked to during a press. */
export function allowSound(): AudioContext | undefined {
  if (!('AudioContext' in window)) return undefined;
  audio ??= new AudioContext();
  if (audio.state !== 'running') audio.resume().catch(() => undefined);
  return audio;
}

/** Two short notes. They are left out before the first press, when they would only come late. */
export function chime(): void {
  const context = navigator.userActivation.hasBeenActive ? allowSound() : undefined;
  if (!context) return;
  for (const [at, frequency] of NOTES.entries()) {
    const start = context.currentTime + at * NOTE_GAP;
    const tone = new OscillatorNode(context, { frequency });
    const volume = new GainNode(context, { gain: 0 });
    volume.gain.setValueAtTime(0, start);
    volume.gain.linearRampToValueAtTime(LOUDNESS, start + 0.01);
    volume.gain.exponentialRampToValueAtTime(0.001, start + NOTE_LENGTH);
    tone.connect(volume).connect(context.destination);
    tone.start(start);
    tone.stop(start + NOTE_LENGTH);
  }
}
