// The class page's panes for mistakes, and for what a program prints.

import * as editor from "./editor";
import type { Mistake } from "./mistakes";
import { element, make } from "./page";

const mostText = 20_000;
let [printed, stale] = ["", false];

export function print(text: string) {
  printed = (printed + text).slice(-mostText);
  if (stale) return;
  stale = true;
  requestAnimationFrame(() => {
    const pane = element("console");
    const following = pane.scrollTop + pane.clientHeight > pane.scrollHeight - 30;
    [pane.textContent, stale] = [printed, false];
    if (following) pane.scrollTop = pane.scrollHeight;
  });
}

export function clear() {
  printed = "";
  print("");
}

/** Lists mistakes, and marks them in the editor. */
export function complain(mistakes: Mistake[]) {
  editor.mark(mistakes);
  element("mistakes").replaceChildren(
    ...mistakes.map((mistake) =>
      mistake.line === undefined
        ? make("p", { textContent: mistake.message })
        : make("button", { textContent: `Line ${mistake.line}: ${mistake.message}`, onclick: () => editor.goTo(mistake) }),
    ),
  );
}
