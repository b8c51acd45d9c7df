import type { OpenedLine } from "../formats/log-format";
import { EXCERPT_MARK } from "../found-signature";
import { hintsAtFailure } from "../picking/failure-words";
import { cleanLine } from "./clean-line";
import { type WrappedLine, continuesLine, rejoinWrapped } from "./rejoin-wrapped";
import { splitRunTogether } from "./split-run-together";

/** A line as its program wrote it, before wrapping broke it or a paste ran it into the next. */
export interface LogLine {
  text: string;
  /** Where it begins in the text, from 1. */
  number: number;
  /** False for most lines, which then cost nothing more. */
  isHinted: boolean;
  /** Kept once a reader has asked for it. */
  opened?: OpenedLine;
}

/** A longer line is read in pieces of this size, so that memory stays bounded. */
export const MAX_LINE_LENGTH = 256 * 1024;

/** Turns text, given in chunks of any size, into log lines. */
export class LineSplitter {
  private unfinished = "";
  private number = 1;
  private wrapped: WrappedLine | undefined;
  private wrappedNumber = 1;

  constructor(private readonly onLine: (line: LogLine) => void) {}

  write(chunk: string): void {
    const text = this.unfinished + chunk;
    let from = 0;
    let end = text.indexOf("\n");
    while (end >= 0 || text.length - from > MAX_LINE_LENGTH) {
      if (end >= 0 && end - from <= MAX_LINE_LENGTH) {
        this.add(text.slice(from, end));
        this.number += 1;
        from = end + 1;
        end = text.indexOf("\n", from);
      } else {
        const piece = text.slice(from, from + MAX_LINE_LENGTH);
        const length = Math.max(piece.lastIndexOf(" ") + 1, MAX_LINE_LENGTH - 1000);
        this.add(piece.slice(0, length));
        from += length;
      }
    }
    this.unfinished = text.slice(from);
  }

  end(): void {
    if (this.unfinished) this.add(this.unfinished);
    this.unfinished = "";
    this.flush();
  }

  private add(raw: string): void {
    const text = raw.startsWith(EXCERPT_MARK) ? raw : cleanLine(raw);
    if (this.wrapped && continuesLine(this.wrapped, text)) {
      this.wrapped.push(text);
      return;
    }
    this.flush();
    this.wrapped = [text];
    this.wrappedNumber = this.number;
  }

  private flush(): void {
    if (!this.wrapped) return;
    const text = rejoinWrapped(this.wrapped);
    const number = this.wrappedNumber;
    this.wrapped = undefined;
    const isHinted = hintsAtFailure(text);
    const pieces = isHinted && !text.startsWith(EXCERPT_MARK) ? splitRunTogether(text) : [text];
    for (const piece of pieces) this.onLine({ text: piece, number, isHinted, opened: undefined });
  }
}
