// CodeMirror, set up for Go.

import { defaultKeymap, history, historyKeymap, indentWithTab } from "@codemirror/commands";
import { go } from "@codemirror/lang-go";
import { HighlightStyle, bracketMatching, indentOnInput, indentUnit, syntaxHighlighting } from "@codemirror/language";
import { type Diagnostic, lintKeymap, setDiagnostics } from "@codemirror/lint";
import { EditorState, type Extension, Text } from "@codemirror/state";
import { Decoration, EditorView, highlightActiveLine, highlightSpecialChars, keymap, lineNumbers } from "@codemirror/view";
import { tags } from "@lezer/highlight";
import type { Mistake } from "./mistakes";
import { element } from "./page";

const common = [
  go(),
  indentUnit.of("\t"),
  lineNumbers(),
  highlightSpecialChars(),
  bracketMatching(),
  EditorView.lineWrapping,
  EditorView.darkTheme.of(true),
  syntaxHighlighting(
    HighlightStyle.define([
      { tag: tags.keyword, class: "keyword" },
      { tag: tags.comment, class: "comment" },
      { tag: [tags.number, tags.bool, tags.null], class: "number" },
      { tag: [tags.string, tags.character], class: "string" },
      { tag: tags.typeName, class: "type" },
    ]),
  ),
];

export const view = new EditorView({ parent: element("editor") });

const labelled = (label: string): Extension => EditorView.contentAttributes.of({ "aria-label": label, tabindex: "0" });

export function editable(doc: string, changed: () => void) {
  const extensions = [
    common,
    labelled("main.go. Tab indents; to leave, press Escape and then Tab."),
    history(),
    indentOnInput(),
    highlightActiveLine(),
    keymap.of([...defaultKeymap, ...historyKeymap, ...lintKeymap, indentWithTab]),
    EditorView.updateListener.of((update) => update.docChanged && changed()),
  ];
  return EditorState.create({ doc, extensions });
}

/** Shows a solution from its first change, with the lines that the lesson lacks picked out. */
export function showSolution(solution: string, lesson: string) {
  const plain = (line: string) => line.replace(/\s+/g, "");
  const [doc, old] = [Text.of(solution.split("\n")), new Set(lesson.split("\n").map(plain))];
  const lines = Array.from({ length: doc.lines }, (_, i) => doc.line(i + 1)).filter(({ text }) => !old.has(plain(text)));
  const marks = Decoration.set(lines.map(({ from }) => Decoration.line({ class: "changed" }).range(from)));
  const extensions = [common, labelled("The solution"), EditorState.readOnly.of(true), EditorView.decorations.of(marks)];
  view.setState(EditorState.create({ doc, extensions }));
  view.dispatch({ effects: EditorView.scrollIntoView(lines[0]?.from ?? 0, { y: "nearest", yMargin: 100 }) });
}

export function replace(text: string) {
  view.dispatch({ changes: { from: 0, to: view.state.doc.length, insert: text } });
}

/** Finds the word that a mistake points at, or else its line. */
function locate({ line, column }: Mistake) {
  const { doc } = view.state;
  const { from, to, text } = doc.line(Math.max(Math.min(line ?? 1, doc.lines), 1));
  if (column === undefined) return { from: to - text.trimStart().length, to };
  const before = new TextDecoder().decode(new TextEncoder().encode(text).subarray(0, column - 1)).length;
  return { from: from + before, to: from + before + (/^(".*?"|[\w.]+|.)/.exec(text.slice(before))?.[0].length ?? 0) };
}

export function mark(mistakes: Mistake[]) {
  const placed = mistakes.filter(({ line }) => line !== undefined);
  view.dispatch(setDiagnostics(view.state, placed.map((m): Diagnostic => ({ ...locate(m), severity: "error", message: m.message }))));
}

export function goTo(mistake: Mistake) {
  view.dispatch({ selection: { anchor: locate(mistake).from }, scrollIntoView: true });
  view.focus();
}
