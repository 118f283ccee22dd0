// Every sound is synthesised: there is nothing to download.

import { recall, remember } from "./storage.js";

const NOISE_SECONDS = 0.2;

const SOUNDS = {
  place: (at) => knock(at, 2300, 0.9),
  draw: (at) => knock(at, 1100, 0.35),
  pass: (at) => series([420, 420], 0.13, at, (time, pitch) => knock(time, pitch, 0.7)),
  deal: (at) =>
    series([1900, 2500, 1700, 2300, 2800, 2000, 2400], 0.07, at, (time, pitch) => knock(time, pitch, 0.3)),
  score: (at) => series([784, 1175], 0.09, at, chime),
  arrival: (at) => series([523, 784], 0.12, at, chime),
  hurry: (at) => series([988, 988, 988], 0.16, at, chime),
  won: (at) => series([523, 659, 784, 1047], 0.13, at, chime),
  ended: (at) => series([494, 392], 0.2, at, chime),
};

let context = null;
let noise = null;
let muted = recall("muted", false) === true;

export const isMuted = () => muted;

export function toggleMuted() {
  muted = !muted;
  remember("muted", muted);
}

export function playSound(name, delayMs = 0) {
  if (!muted && context?.state === "running") SOUNDS[name](context.currentTime + delayMs / 1000);
}

/** Browsers allow sound only after a tap or a key, and phones suspend it again in the background. */
export function unlockSoundOnGesture() {
  const unlock = () => {
    if (muted || !window.AudioContext) return;
    context ??= new AudioContext();
    context.resume();
  };
  for (const gesture of ["pointerup", "click", "keydown"]) document.addEventListener(gesture, unlock);
}

function series(pitches, gapSeconds, start, voice) {
  for (const [index, pitch] of pitches.entries()) voice(start + index * gapSeconds, pitch);
}

/** Bone on wood: a burst of filtered noise over a short thud. */
function knock(at, pitch, volume) {
  noise ??= whiteNoise();
  const burst = new AudioBufferSourceNode(context, { buffer: noise });
  const filter = new BiquadFilterNode(context, { type: "bandpass", frequency: pitch, Q: 2.5 });
  burst.connect(filter).connect(fading(at, volume, 0.06));
  burst.start(at);
  tone(at, 170, volume * 0.35, 0.08);
}

function chime(at, pitch) {
  tone(at, pitch, 0.12, 0.55);
  tone(at, pitch * 2, 0.025, 0.25);
}

function tone(at, frequency, volume, seconds) {
  const oscillator = new OscillatorNode(context, { frequency });
  oscillator.connect(fading(at, volume, seconds));
  oscillator.start(at);
  oscillator.stop(at + seconds);
}

function fading(at, volume, seconds) {
  const envelope = new GainNode(context, { gain: 0 });
  envelope.gain.setValueAtTime(volume, at).exponentialRampToValueAtTime(0.001, at + seconds);
  envelope.connect(context.destination);
  return envelope;
}

function whiteNoise() {
  const buffer = context.createBuffer(1, context.sampleRate * NOISE_SECONDS, context.sampleRate);
  buffer.getChannelData(0).set(Float32Array.from({ length: buffer.length }, () => Math.random() * 2 - 1));
  return buffer;
}
