"use client";

import { WrapText } from "lucide-react";
import { useState, type ReactNode } from "react";
import { removeColours } from "@/domain/text/remove-colours";
import { AfterPaint } from "./after-paint";
import { IconButton } from "./button";
import { cn } from "./cn";
import { ColouredText } from "./coloured-text";
import { CopyButton } from "./copy-button";
import { formatCount } from "./format";

const CHARACTERS_PER_FOLDED_LINE = 120;
/** Tables and diffs stay under this width and read best unwrapped; error chains exceed it. */
const WIDEST_UNWRAPPED_LINE = 140;
const TABLE_ROW = /\S {2,}\S.* {2}\S/;

const DIFF_COLOURS: Record<string, string> = {
  "+": "text-success",
  "-": "text-danger",
  "@": "text-info",
};

function colourDiff(text: string): ReactNode {
  return text.split(/^/m).map((line, index) => (
    <span key={index} className={DIFF_COLOURS[line.charAt(0)]}>
      {line}
    </span>
  ));
}

/** A log wraps, since its errors stand at the ends of its lines. */
function readsBestWrapped(lines: string[], isDiff = false): boolean {
  if (lines.some((line) => line.length > WIDEST_UNWRAPPED_LINE)) return true;
  return !isDiff && lines.filter((line) => TABLE_ROW.test(line)).length < 2;
}

/** What shows while it is folded. It does not end inside an escape code. */
function cutHead(text: string, lines: number): string {
  const head = text
    .split("\n", lines)
    .join("\n")
    .slice(0, lines * CHARACTERS_PER_FOLDED_LINE);
  const escape = head.lastIndexOf("\u001b");
  const isInCode = escape >= 0 && /^\[?[\d;]*$/.test(head.slice(escape + 1));
  return isInCode ? head.slice(0, escape) : head;
}

interface CodeBlockProps {
  text: string;
  /** How many lines show before it is unfolded. */
  foldAt?: number;
  /** Colours added and removed lines. */
  diff?: boolean;
  /** It is there to be copied, so its buttons do not wait for the pointer. */
  isCommand?: boolean;
  className?: string;
}

/** Logs, commands and diffs, with their spacing kept. */
export function CodeBlock({
  text,
  foldAt = 12,
  diff,
  isCommand,
  className,
}: CodeBlockProps): ReactNode {
  const plain = removeColours(text);
  const lines = plain.split("\n");
  const [unfolded, setUnfolded] = useState(false);
  const [wrapChoice, setWrapChoice] = useState<boolean>();
  const wraps = wrapChoice ?? readsBestWrapped(lines, diff);
  const head = cutHead(text, foldAt);
  const folds = head.length < text.trimEnd().length;
  const shown = folds && !unfolded ? head : text;

  return (
    <div className={cn("group/code bg-subtle relative min-w-0 rounded-lg border", className)}>
      <pre
        tabIndex={0}
        className={cn(
          "overflow-x-auto rounded-lg px-3 py-2 font-mono text-xs leading-5 pointer-coarse:mr-7 pointer-coarse:min-h-16",
          wraps && "wrap-anywhere whitespace-pre-wrap",
        )}
      >
        {diff ? colourDiff(removeColours(shown)) : <ColouredText text={shown} />}
      </pre>
      <div
        className={cn(
          "bg-subtle absolute top-1 right-1 flex rounded-md group-focus-within/code:opacity-100 group-hover/code:opacity-100 pointer-coarse:flex-col",
          !isCommand && "pointer-fine:opacity-0",
        )}
      >
        <AfterPaint>
          <IconButton label="Wrap lines" aria-pressed={wraps} onClick={() => setWrapChoice(!wraps)}>
            <WrapText />
          </IconButton>
          <CopyButton text={plain} />
        </AfterPaint>
      </div>
      {folds && (
        <button
          type="button"
          aria-expanded={unfolded}
          onClick={() => setUnfolded(!unfolded)}
          className="text-muted hover:bg-hover hover:text-fg h-7 w-full rounded-b-lg border-t text-xs font-medium"
        >
          {unfolded ? "Show less" : `Show all (${formatCount(lines.length, "line")})`}
        </button>
      )}
    </div>
  );
}
