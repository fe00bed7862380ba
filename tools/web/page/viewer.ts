// The effect viewer. Each job is a fresh run of the Go program in ../viewer.

import { collect, unpack } from "./bytes";
import { type Files, onFiles } from "./files";
import * as link from "./link";
import { runMistake } from "./mistakes";
import { choose, download, element, make, payload, say, settings } from "./page";
import { Process } from "./process";
import type { Bytes } from "./protocol";
import * as stage from "./stage";

/** A built-in, or one of the user's files; and which of its effects, from 1. */
interface Subject {
  name: string;
  builtIn: boolean;
  effect: number;
}

/** The answer to a job that plays. */
interface Opened {
  title: string;
  about: string;
  report: string;
  effects: string[];
  effect: number;
  /** The files that it was read from. */
  paths: string[];
}

interface Export {
  label: string;
  format: string;
  extension: string;
}

type Answer<T> = T | { error: string };

const { builtIns, exports } = settings.page as { builtIns: string[]; exports: Export[] };
const program = payload("program").then((text) => collect(unpack(text)));
const isImage = (path: string) => /\.(png|jpe?g|tga|bmp|tiff?|webp|gif|dds|shader)$/i.test(path);
const isLikely = (path: string) => /\.(toml|plist|pex|gmd2?)$|particles\/|config\.txt$/i.test(path);

let files: Files = new Map();
let subject: Subject;
let opened: Opened | undefined;

/** With no export, the job is to play. */
async function start(to?: Export) {
  const job = { ...subject, ...to, files: subject.builtIn ? [] : [...files] };
  return { wasm: await program, job };
}

function entry(text: string, next: Subject) {
  const button = make("button", { textContent: text, title: text, onclick: () => void open(next) });
  button.dataset.subject = JSON.stringify(next);
  return button;
}

function describe(answer: Answer<Opened>) {
  opened = "error" in answer ? undefined : answer;
  element("title").textContent = opened?.title ?? subject.name;
  element("about").textContent = opened?.about ?? "";
  element("report").textContent = "error" in answer ? answer.error : answer.report;
  element("report").classList.toggle("failed", !opened);
  element<HTMLButtonElement>("share").disabled = !opened;
  for (const button of element("exports").querySelectorAll("button")) {
    button.disabled = !opened || (opened.effects.length === 0 && button.value !== "gif");
  }
  if (!opened) {
    stage.clear();
    stage.notice(`${subject.name} cannot be played`);
  }
  say(opened ? "Drop or paste an effect file anywhere, with its images." : "It cannot be played: see the messages.");

  const effects = opened && opened.effects.length > 1 ? opened.effects : [];
  const list = element<HTMLSelectElement>("effects");
  element("several").hidden = effects.length === 0;
  // A list that is being walked through keeps its place.
  if (String([...list.options].map(({ value }) => value)) !== String(effects)) list.replaceChildren(...effects.map((name) => new Option(name, name)));
  list.selectedIndex = (opened?.effect ?? 0) - 1;
}

async function open(next: Subject) {
  subject = next;
  if (next.builtIn) link.remember([["show", next.name]]);
  const key = JSON.stringify({ ...next, effect: 0 });
  choose(element("shelf"), [...element("shelf").querySelectorAll("button")].find((button) => button.dataset.subject === key));
  const job = await start();
  if (subject !== next) return;
  stage.progress("Opening");
  stage.pause(false);
  stage.play(job, {
    result: (answer) => describe(answer as Answer<Opened>),
    end(how) {
      const mistake = runMistake(how);
      if (mistake) describe({ error: mistake.message });
      else stage.notice("The end");
    },
  });
}

function take(more: Files, name?: string, effect = 0) {
  const effectFiles = (all: Files) => [...all.keys()].filter((path) => !isImage(path)).sort();
  // Images alone are for the files that came before, or for the next.
  const onlyImages = effectFiles(more).length === 0;
  files = onlyImages || effectFiles(files).length === 0 ? new Map([...files, ...more]) : more;
  const names = effectFiles(files);
  if (names.length === 0) return say("That holds no effect. Add the effect file too.");
  element("yours").hidden = false;
  element("files").replaceChildren(...names.map((name) => entry(name, { name, builtIn: false, effect: 0 })));
  void open(onlyImages && !subject.builtIn ? { ...subject } : { name: name ?? names.find(isLikely) ?? names[0], builtIn: false, effect });
}

async function save(to: Export) {
  say(`Making ${to.label}…`);
  const process: Process = new Process(await start(to), {
    result(value) {
      const answer = value as Answer<{ share: number } | { name: string; data: Bytes; notes: string }>;
      if ("share" in answer) return say(`Making ${to.label}… ${Math.round(100 * answer.share)}%`);
      process.stop();
      if ("error" in answer) return say(answer.error);
      download(answer.name, answer.data);
      element("report").textContent = (opened?.report ?? "") + answer.notes;
      say(`Saved ${answer.name}.${answer.notes && " See the messages."}`);
    },
    end: (how) => say(runMistake(how)?.message ?? ""),
  });
}

async function follow(fields: URLSearchParams) {
  const [paths, contents, shown] = [fields.getAll("file"), fields.getAll("data"), fields.get("show") ?? ""];
  const builtIn = { name: builtIns.includes(shown) ? shown : "fire", builtIn: true, effect: 0 };
  if (paths.length === 0) return open(builtIn);
  try {
    const linked: Files = new Map();
    for (const [i, path] of paths.entries()) linked.set(path, await link.expand(contents[i]));
    subject = builtIn;
    take(linked, linked.has(shown) ? shown : undefined, Number(fields.get("effect")) || 0);
  } catch {
    void open(builtIn);
    alert(link.damaged);
  }
}

element("share").onclick = async () => {
  const fields = [["show", subject.name]];
  if (!subject.builtIn && opened) {
    fields.push(["effect", String(opened.effect)]);
    for (const [path, bytes] of files) if (opened.paths.includes(path)) fields.push(["file", path], ["data", await link.squeeze(bytes)]);
  }
  link.share(fields);
};
element("effects").onchange = () => void open({ ...subject, effect: element<HTMLSelectElement>("effects").selectedIndex + 1 });
element("built-ins").append(...builtIns.map((name) => entry(name, { name, builtIn: true, effect: 0 })));
element("exports").append(...exports.map((to) => make("button", { textContent: to.label, value: to.format, disabled: true, onclick: () => void save(to) })));
onFiles(take);
link.follow(follow);
