// As much of Node's file system as Go's compiler and linker use, in memory.

import type { Bytes } from "./protocol";

type Done = (error: Error | null, result?: unknown) => void;

export class File {
  size: number;
  constructor(public room: Bytes = new Uint8Array()) {
    this.size = room.length;
  }

  get bytes() {
    return this.room.subarray(0, this.size);
  }

  write(bytes: Uint8Array, at: number) {
    this.size = Math.max(this.size, at + bytes.length);
    if (this.size > this.room.length) {
      const old = this.room;
      this.room = new Uint8Array(2 * this.size);
      this.room.set(old);
    }
    this.room.set(bytes, at);
  }
}

export const files = new Map<string, File>();

const constants = { O_WRONLY: 1, O_RDWR: 2, O_CREAT: 64, O_EXCL: 128, O_TRUNC: 512, O_APPEND: 1024, O_DIRECTORY: 65536 };
const opened = new Map<number, { file: File; at: number }>();
let lastOpened = 2;

const missing = () => Object.assign(new Error("no such file"), { code: "ENOENT" });

function stat(file: File | undefined, done: Done) {
  const zeros = { dev: 0, ino: 0, nlink: 0, uid: 0, gid: 0, rdev: 0, blksize: 0, blocks: 0, atimeMs: 0, mtimeMs: 0, ctimeMs: 0 };
  if (file) done(null, { ...zeros, mode: 0o100666, size: file.size, isDirectory: () => false });
  else done(missing());
}

Object.assign(fs, {
  constants,
  stat: (path: string, done: Done) => stat(files.get(path), done),
  lstat: (path: string, done: Done) => stat(files.get(path), done),
  fstat: (fd: number, done: Done) => stat(opened.get(fd)?.file, done),
  open(path: string, flags: number, _mode: number, done: Done) {
    if (flags & constants.O_TRUNC) files.set(path, new File());
    const file = files.get(path);
    if (!file) return done(missing());
    opened.set(++lastOpened, { file, at: 0 });
    done(null, lastOpened);
  },
  close(fd: number, done: Done) {
    opened.delete(fd);
    done(null);
  },
  read(fd: number, into: Uint8Array, offset: number, length: number, position: number | null, done: Done) {
    const open = opened.get(fd);
    if (!open) return done(missing());
    const part = open.file.bytes.subarray(position ?? open.at).subarray(0, length);
    into.set(part, offset);
    if (position === null) open.at += part.length;
    done(null, part.length);
  },
  write(fd: number, from: Uint8Array, offset: number, length: number, position: number | null, done: Done) {
    const [open, part] = [opened.get(fd), from.subarray(offset, offset + length)];
    if (!open) return done(null, fs.writeSync(fd, part));
    open.file.write(part, position ?? open.at);
    if (position === null) open.at += length;
    done(null, length);
  },
});
