// @ts-check
// Short tunes, made here so that there is no file to load. They are off until the player turns them on.

import { preferences } from "../preferences.js";

/** The pitch of each note, in hertz. */
const TUNES = {
  card: [330],
  chips: [1320, 1480],
  turn: [660, 880],
  win: [523, 659, 784, 1047],
  lose: [294, 220],
  post: [220, 208, 147],
};
const NOTE_SECONDS = 0.09;

/** @type {AudioContext | undefined} */
let speaker;

/** A browser lets sound start only from a press. */
function wakeSpeaker() {
  if (preferences().sound) (speaker ??= new AudioContext()).resume();
}

addEventListener("click", wakeSpeaker);
addEventListener("change", wakeSpeaker);

/** @param {keyof typeof TUNES} tune */
export function playSound(tune) {
  if (!speaker || !preferences().sound) return;
  for (const [place, frequency] of TUNES[tune].entries()) {
    const start = speaker.currentTime + place * NOTE_SECONDS;
    const [note, volume] = [new OscillatorNode(speaker, { type: "triangle", frequency }), new GainNode(speaker)];
    volume.gain.setValueAtTime(0.2, start);
    volume.gain.exponentialRampToValueAtTime(0.001, start + 2 * NOTE_SECONDS);
    note.connect(volume).connect(speaker.destination);
    note.start(start);
    note.stop(start + 2 * NOTE_SECONDS);
  }
}
