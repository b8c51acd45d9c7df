import Anser from "anser";
import { CircleAlert } from "lucide-react";
import { memo, type ReactNode } from "react";
import { cn } from "@/components/ui/cn";

/** A terminal's colours as the theme's own, which stay readable in light and dark. */
const COLOURS: Record<string, string> = {
  red: "text-danger",
  green: "text-success",
  yellow: "text-warning",
  blue: "text-info",
  cyan: "text-info",
  magenta: "text-accent",
};

interface LogLineProps {
  number: number;
  text?: string;
  isError: boolean;
  isChosen: boolean;
  /** Words to mark. */
  wanted: string;
}

export const LogLine = memo(function LogLine({
  number,
  text,
  isError,
  isChosen,
  wanted,
}: LogLineProps): ReactNode {
  return (
    <div
      aria-current={isChosen || undefined}
      className={cn(
        "bg-surface flex h-5 whitespace-pre",
        isError && "bg-danger-soft",
        isChosen && "bg-accent-soft",
      )}
    >
      {/* Not a tab stop: the keys move from line to line, and the address follows. */}
      <a
        href={`#L${number}`}
        tabIndex={-1}
        data-line
        className="text-muted hover:text-fg sticky left-0 flex w-(--gutter) shrink-0 items-center justify-end gap-1 bg-inherit pr-3 select-none"
      >
        {isError && <CircleAlert role="img" aria-label="Error" className="text-danger size-3" />}
        {number}
      </a>
      <span className="pr-4">
        {Anser.ansiToJson(text ?? "", { use_classes: true, remove_empty: true }).map(
          ({ content, fg, decorations }, place) => (
            <span
              key={place}
              className={cn(
                fg && COLOURS[fg.replace(/^ansi-(bright-)?/, "")],
                decorations.includes("bold") && "font-bold",
              )}
            >
              {markWanted(content, wanted)}
            </span>
          ),
        )}
      </span>
    </div>
  );
});

function markWanted(text: string, wanted: string): ReactNode {
  if (!wanted) return text;
  const pieces = text.split(new RegExp(`(${wanted.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&")})`, "i"));
  return pieces.map((piece, place) => (place % 2 ? <mark key={place}>{piece}</mark> : piece));
}
