// The picture and its buttons, in stage.html: they keep a show's time.

import { watchInput } from "./input";
import { element, onLoading } from "./page";
import { type Listener, Process } from "./process";
import { type Frame, type Start, stepsPerSecond } from "./protocol";
import { Speaker } from "./speaker";

const canvas = element<HTMLCanvasElement>("picture");
const context = canvas.getContext("2d", { alpha: false })!;
const readInput = watchInput(canvas);
const speaker = new Speaker();

let show: { start: Start; listener: Listener } | undefined;
let running: Process | undefined;
let [paused, muted] = [false, false];
let clock = 0; // in beats, from the first picture
let dealt = -1; // the last beat that the show was told of
let [shown, cost] = [0, 0]; // the step on the canvas, and the milliseconds that a picture takes
let lastRefresh: number | undefined;

/** Starts a program in place of the last, whose picture stays until there is another. */
export function play(start: Start, listener: Listener = {}) {
  stop();
  show = { start, listener };
  running = new Process(start, {
    ...listener,
    frame(frame) {
      present(frame);
      listener.frame?.(frame);
      catchUp();
    },
    end(how) {
      running = undefined;
      progress();
      listener.end?.(how);
    },
  });
}

export function stop() {
  running?.stop();
  running = show = undefined;
  speaker.clear();
  [clock, dealt, shown, cost] = [0, -1, 0, 0];
  element("sound").hidden = element("hint").hidden = true;
  element("counter").textContent = "";
  notice();
}

export function clear() {
  stop();
  progress();
  context.fillRect(0, 0, canvas.width, canvas.height);
}

/** Lays a message over the picture, or takes it away. */
export function notice(text = "") {
  element("notice").textContent = text;
}

/** Shows how far loading has come, or that it is over. */
export function progress(label = "", share?: number) {
  const bar = element<HTMLProgressElement>("bar");
  element("loading").hidden = label === "";
  element("doing").textContent = label;
  if (share === undefined) bar.removeAttribute("value");
  else bar.value = share;
}

export function pause(now: boolean) {
  paused = now;
  clock = Math.max(dealt, 0);
  speaker.hush();
  element("pause").ariaPressed = String(paused);
}

function deal(beats: number) {
  if (!running || running.busy || beats < 1) return;
  running.tick({ beats: dealt < 0 ? 0 : beats, ...readInput() });
  dealt += beats;
}

function catchUp() {
  deal(Math.min(Math.floor(clock - dealt), paused ? 1 : Infinity));
}

function present({ picture, step, sounds, milliseconds }: Frame) {
  speaker.add(sounds);
  if (sounds.length > 0 && element("sound").hidden) {
    element("sound").hidden = false;
    element("hint").hidden = speaker.on || muted;
  }
  if (!picture) return;
  if (picture.width !== canvas.width || picture.height !== canvas.height) {
    [canvas.width, canvas.height] = [picture.width, picture.height];
    fit();
  }
  context.putImageData(picture, 0, 0);
  if (shown === 0) progress();
  const each = milliseconds / Math.max(step - shown, 1);
  [shown, cost] = [step, shown < 2 ? each : cost + (each - cost) / 16];
  element("counter").textContent = `step ${step} · ${cost.toFixed(1)} ms`;
}

function refresh(now: number) {
  requestAnimationFrame(refresh);
  const passed = (Math.min(now - (lastRefresh ?? now), 2000) * stepsPerSecond) / 1000;
  lastRefresh = now;
  if (paused || !running || shown === 0) return;
  clock += passed;

  // A device takes its samples in gulps, so the clock is only drawn towards it.
  const behind = speaker.follow(clock);
  clock += Math.abs(behind) > 6 ? behind : behind / 50;
  // With no sound to keep up with, time that a slow show has lost is let go.
  if (element("sound").hidden) clock = Math.min(clock, dealt + 4);

  // A display at about the show's rate gets a step each time, whatever its jitter.
  const [owed, usual] = [clock - dealt, Math.floor(passed + 0.25)];
  deal(Math.abs(owed - usual) < 0.75 ? usual : Math.round(owed));
}

/** Scales by whole pixels of the display, unless that would waste much of the room. */
function fit() {
  const room = element("room").getBoundingClientRect();
  const most = Math.min(room.width / canvas.width, room.height / canvas.height) * devicePixelRatio;
  const whole = Math.floor(most + 0.001);
  const scale = whole >= 0.8 * most ? whole : most;
  canvas.style.width = `${(canvas.width * scale) / devicePixelRatio}px`;
  canvas.style.imageRendering = scale >= 1 ? "pixelated" : "auto";
}

function switchSound(on: boolean) {
  [speaker.on, muted] = [on, !on];
  element("sound").ariaPressed = String(on);
  element("hint").hidden = true;
}

function toggleFullScreen() {
  void (document.fullscreenElement ? document.exitFullscreen() : element("stage").requestFullscreen());
  canvas.focus();
}

element("restart").onclick = () => show && play(show.start, show.listener);
element("pause").onclick = () => pause(!paused);
element("step").onclick = () => {
  if (!paused) pause(true);
  clock++; // a show that is still busy takes it when it is ready
  catchUp();
};
element("sound").onclick = () => switchSound(!speaker.on);
element("full").onclick = toggleFullScreen;
element("full").hidden = !document.fullscreenEnabled;
canvas.onclick = () => !element("hint").hidden && switchSound(true);
canvas.onkeydown = ({ key, repeat, ctrlKey, metaKey }) => {
  if (key.toLowerCase() === "f" && !repeat && !ctrlKey && !metaKey) toggleFullScreen();
};
document.addEventListener("visibilitychange", () => {
  lastRefresh = undefined;
  speaker.hush();
});
new ResizeObserver(fit).observe(element("room"));
onLoading((share) => progress("Loading", share));
requestAnimationFrame(refresh);
