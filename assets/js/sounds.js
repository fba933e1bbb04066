// Sounds are made here, so there is nothing to download. None plays unless the page marks it.
let audio;

function voice(source, { at = 0, lasts, loud, through }) {
  const [start, gain] = [audio.currentTime + at, new GainNode(audio, { gain: 0 })];
  gain.gain.setValueAtTime(0, start).linearRampToValueAtTime(loud, start + lasts * 0.15).linearRampToValueAtTime(0, start + lasts);
  source.connect(new BiquadFilterNode(audio, through)).connect(gain).connect(audio.destination);
  source.start(start);
  source.stop(start + lasts);
}

function tone(type, pitches, options) {
  const source = new OscillatorNode(audio, { type });
  source.frequency.setValueCurveAtTime(pitches, audio.currentTime + (options.at ?? 0), options.lasts);
  voice(source, options);
}

function hiss(options) {
  const buffer = new AudioBuffer({ length: audio.sampleRate, sampleRate: audio.sampleRate });
  buffer.copyToChannel(Float32Array.from({ length: buffer.length }, () => Math.random() * 2 - 1), 0);
  voice(new AudioBufferSourceNode(audio, { buffer, loop: true }), options);
}

const SOUNDS = {
  flip: () => hiss({ lasts: 0.09, loud: 0.3, through: { type: "highpass", frequency: 1800 } }),
  moo: () => tone("sawtooth", [115, 150, 148, 135, 98], { lasts: 0.6, loud: 0.3, through: { frequency: 650, Q: 7 } }),
  cheer() {
    hiss({ lasts: 1.5, loud: 0.2, through: { type: "bandpass", frequency: 1200 } });
    [392, 523, 659, 784].forEach((pitch, at) => tone("triangle", [pitch, pitch], { at: at * 0.14, lasts: at < 3 ? 0.2 : 0.8, loud: 0.3, through: { frequency: 3000 } }));
  },
};

export function sound(name) {
  if (audio && !document.hidden) SOUNDS[name]();
}

// A browser lets sound start only during a tap.
addEventListener("click", () => {
  if (document.querySelector("[data-sounding]")) (audio ??= new AudioContext()).resume();
});
