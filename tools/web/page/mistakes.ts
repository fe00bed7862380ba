// Puts what went wrong with a program into a beginner's words.

import { type End, mostMegabytes, patientSeconds } from "./protocol";

export interface Mistake {
  message: string;
  line?: number;
  /** In bytes, from 1. */
  column?: number;
}

export function compileMistakes(errors: string): Mistake[] {
  const found = [...errors.matchAll(/^\/?main\.go:(\d+)(?::(\d+))?: (.*(?:\n\t.*)*)/gm)].map(([, line, column, message]) => ({
    line: Number(line),
    column: Number(column ?? 1),
    message: message.replace(/^could not import (\S+) .*/s, "this page has no package $1; the playground lists those that it has"),
  }));
  if (found.length > 0) return found;
  if (errors.includes("function main is undeclared")) return [{ message: "A program needs a func main, in package main." }];
  return [{ message: errors.trim() }];
}

/** Returns why a program ended, unless it did so in good order. */
export function runMistake({ cause, status, trace }: End, source = ""): Mistake | undefined {
  // A browser's trace has no lines, so the place is that of the function.
  const culprit = /\bmain\.(?:__?\w+_\.)?(\w+)/.exec(trace)?.[1];
  const declared = source.split("\n").findIndex((text) => new RegExp(`^func (\\(.*?\\) *)?${culprit}\\b`).test(text)) + 1;
  const [name, line] = declared > 0 ? [culprit, declared] : ["a function", undefined];

  if (cause === "memory" || /^fatal error: (out of memory|runtime: cannot allocate)/m.test(trace)) {
    return { line, message: `Stopped: the program took over ${mostMegabytes} MB of memory. Does something grow without end?` };
  }
  if (cause === "recursion" || /^fatal error: stack overflow/m.test(trace)) {
    return { line, message: `Stopped: ${name} calls itself without end, or too many times. Recursion needs a case in which it returns.` };
  }
  if (cause === "hang") {
    return { message: `Stopped: no picture came for ${patientSeconds} seconds. Is there an endless loop? frame must return, to be called again.` };
  }
  if (cause === "crash") return { message: `Stopped: ${trace.split("\n")[0]}` };
  if (status === 0) return undefined;

  const panic = [...trace.matchAll(/(?:panic|fatal error): .*/g)].at(-1);
  if (!panic) return { message: `The program ended with status ${status}.` };
  const place = /^\t\/?main\.go:(\d+)/m.exec(trace.slice(panic.index));
  return { message: panic[0], line: place ? Number(place[1]) : undefined };
}
