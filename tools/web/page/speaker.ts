import { type Sound, samplesPerStep, stepsPerSecond } from "./protocol";

const sampleRate = samplesPerStep * stepsPerSecond;

/** Plays a show's sound, each step at its beat. */
export class Speaker {
  #context?: AudioContext;
  #tape: (Sound & { source?: AudioBufferSourceNode })[] = [];
  /** The sample of the device's clock at which beat 0 falls, while it plays. */
  #origin?: number;
  #on = false;

  get on() {
    return this.#on;
  }

  /** A browser lets only a click or a key switch it on. */
  set on(on: boolean) {
    this.#on = on;
    if (on) void (this.#context ??= new AudioContext({ sampleRate })).resume();
    else this.hush();
  }

  add(sounds: Sound[]) {
    this.#tape.push(...sounds);
  }

  hush() {
    for (const sound of this.#tape) {
      sound.source?.stop();
      sound.source = undefined;
    }
    this.#origin = undefined;
  }

  clear() {
    this.hush();
    this.#tape = [];
  }

  /** Sends what has come to the device, and returns by how many beats that is ahead of the clock. */
  follow(clock: number): number {
    while (this.#tape.length > 0 && this.#tape[0].beat < clock - stepsPerSecond) this.#tape.shift();
    const context = this.#context;
    if (!this.#on || context?.state !== "running" || this.#tape.length === 0) {
      this.hush();
      return 0;
    }
    const now = context.currentTime * sampleRate;
    const headStart = 3; // beats, for the device to take the first
    this.#origin ??= Math.round(now + (headStart - clock) * samplesPerStep);
    for (const sound of this.#tape) {
      const start = this.#origin + sound.beat * samplesPerStep;
      if (!sound.source && start >= now) {
        sound.source = new AudioBufferSourceNode(context, { buffer: toBuffer(sound.samples) });
        sound.source.connect(context.destination);
        sound.source.start(start / sampleRate);
      }
    }
    return (now - this.#origin) / samplesPerStep - clock;
  }
}

function toBuffer(samples: Int16Array) {
  const numberOfChannels = samples.length / samplesPerStep;
  const buffer = new AudioBuffer({ length: samplesPerStep, numberOfChannels, sampleRate });
  for (let channel = 0; channel < numberOfChannels; channel++) {
    const out = buffer.getChannelData(channel);
    for (let i = 0; i < out.length; i++) out[i] = samples[i * numberOfChannels + channel] / 32768;
  }
  return buffer;
}
