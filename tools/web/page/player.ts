// The page for one program.

import { collect, unpack } from "./bytes";
import { runMistake } from "./mistakes";
import { element, payload } from "./page";
import * as stage from "./stage";

async function main() {
  element("picture").focus();
  const wasm = await collect(unpack(await payload("program")));
  stage.progress("Starting");
  stage.play(
    { wasm },
    {
      print: (text) => console.log(text.trimEnd()),
      end: (how) => stage.notice(runMistake(how)?.message ?? "The end"),
    },
  );
}

main().catch((error) => stage.notice(String(error)));
