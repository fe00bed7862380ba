// The class page: lessons, an editor, and the program running.

import type { EditorState } from "@codemirror/state";
import { Compiler } from "./compiler";
import * as editor from "./editor";
import * as link from "./link";
import { compileMistakes, runMistake } from "./mistakes";
import * as output from "./output";
import { choose, download, element, make, say, settings } from "./page";
import { showProse } from "./prose";
import type { Package } from "./protocol";
import * as stage from "./stage";

interface Lesson {
  name: string;
  label: string;
  title: string;
  text: string;
  source: string;
  solution: string;
}

/** A lesson and the student's work on it. */
interface Desk extends Lesson {
  tab: HTMLButtonElement;
  /** What the address holds while it is open. */
  fields: string[][];
  /** Code from a link is held until the student chooses to run it. */
  held: boolean;
  state?: EditorState;
}

const course = settings.page as { name: string; lessons: Lesson[]; packages: Package[]; language: string };
const compiler = new Compiler(course);
const desks = course.lessons.map((lesson) => addDesk(lesson, [["lesson", lesson.name]]));
const typingPause = 200; // milliseconds

let desk = desks[0];
let solving = false;
let [builds, timer] = [0, 0];

function addDesk(lesson: Lesson, fields: string[][], held = false): Desk {
  const tab = make("button", { textContent: lesson.label, title: lesson.title, onclick: () => open(added) });
  const added = { ...lesson, tab, fields, held };
  tab.ariaLabel = lesson.label === lesson.title ? null : `Lesson ${lesson.label}: ${lesson.title}`;
  element("lessons").append(tab);
  return added;
}

const key = () => `mote/${course.name}/${desk.name}`;
const shownSource = () => editor.view.state.doc.toString();

/** Runs use on the browser's storage, which may be full or forbidden. */
function withStorage<T>(use: (storage: Storage) => T): T | undefined {
  try {
    return use(localStorage);
  } catch {
    element("unsaved").hidden = false;
    return undefined;
  }
}

function edited() {
  desk.state = editor.view.state;
  withStorage((storage) => (shownSource() === desk.source ? storage.removeItem(key()) : storage.setItem(key(), shownSource())));
  builds++;
  clearTimeout(timer);
  timer = setTimeout(() => void run(), typingPause);
}

function open(next: Desk, solution = false) {
  [desk, solving] = [next, solution];
  link.remember(desk.fields);
  choose(element("lessons"), desk.tab);
  choose(element("files"), element(solving ? "solution" : "mine"));
  desk.tab.scrollIntoView({ block: "nearest", inline: "nearest" });
  element("title").textContent = desk.label === desk.title ? desk.title : `${desk.label}. ${desk.title}`;
  showProse(element("text"), desk.text);
  element("solution").hidden = desk.solution === "";
  element<HTMLButtonElement>("reset").disabled = solving;

  if (solving) {
    editor.showSolution(desk.solution, desk.source);
  } else {
    // Another tab of the browser may have changed what is saved.
    const saved = withStorage((storage) => storage.getItem(key()) ?? desk.source);
    if (!desk.state || (element("unsaved").hidden && saved !== desk.state.doc.toString())) desk.state = editor.editable(saved ?? desk.source, edited);
    editor.view.setState(desk.state);
  }
  stage.clear();
  stage.pause(false);
  output.clear();
  output.complain([]);
  if (!desk.held) stage.progress("Compiling");
  void run();
}

async function run() {
  clearTimeout(timer);
  const [build, source] = [++builds, shownSource()];
  const latest = () => build === builds;
  element("held").hidden = !desk.held;
  if (desk.held) return say("Waiting for you to run this program.");
  say("Compiling…");
  const { wasm, errors = "" } = await compiler.build(source, latest);
  if (!latest()) return;
  if (!wasm) {
    stage.progress();
    say("It does not compile yet.");
    return output.complain(compileMistakes(errors));
  }
  output.clear();
  output.complain([]);
  let started = false;
  stage.play(
    { wasm, guarded: true },
    {
      print: output.print,
      frame({ picture }) {
        if (!picture || started) return;
        started = true;
        if (!latest()) return;
        output.complain([]);
        say("Running. Edit the program, and it starts afresh.");
      },
      end(how) {
        const mistake = runMistake(how, source);
        started = false;
        stage.notice(mistake ? "Stopped" : "The program has ended");
        if (!latest()) return;
        say(mistake ? "Stopped. Your next edit runs it again." : "The program has ended.");
        output.complain(mistake ? [mistake] : []);
      },
    },
  );
}

async function follow(fields: URLSearchParams) {
  const [lesson, code] = [desks.find(({ name }) => name === fields.get("lesson")), fields.get("code")];
  if (code === null) return open(lesson ?? desks[0]);
  try {
    const source = new TextDecoder().decode(await link.expand(code)).replace(/\r\n?/g, "\n");
    const title = "From a link";
    const text = `This program came in a link, and your own work is as you left it.\n\n${lesson?.text ?? ""}`;
    const name = `link/${code}`;
    if (!desks.some((d) => d.name === name)) desks.push(addDesk({ name, label: title, title, text, source, solution: "" }, [...fields], true));
    open(desks.find((d) => d.name === name)!);
  } catch {
    open(lesson ?? desks[0]);
    alert(link.damaged);
  }
}

element("mine").onclick = () => open(desk);
element("solution").onclick = () => open(desk, true);
element("reset").onclick = () => confirm("Put this program back as it was? Your changes to it will go.") && editor.replace(desk.source);
element("download").onclick = () => download("main.go", shownSource());
element("share").onclick = async () => {
  const lesson = desk.fields.filter(([name]) => name === "lesson");
  link.share([...lesson, ["code", await link.squeeze(new TextEncoder().encode(shownSource()))]]);
};
element("release").onclick = () => {
  desk.held = false;
  stage.progress("Compiling");
  element("picture").focus();
  void run();
};
element("room").append(element("held"));
link.follow(follow);
