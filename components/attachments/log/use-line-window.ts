import { type RefObject, useCallback, useEffect, useRef, useState } from "react";

const LINE_HEIGHT = 20;
/** Browsers cap an element's height. A log that would be taller scrolls more than a line for a line. */
const TALLEST = 8_000_000;

interface LineWindow {
  scroller: RefObject<HTMLDivElement | null>;
  /** The height to give the scrolled element. */
  height: number;
  /** The first line in view, and how many fit. */
  first: number;
  rows: number;
  reveal: (line: number) => void;
}

/** Which lines of a log of any length are in view. Nothing is kept for each line, as a virtual list would. */
export function useLineWindow(lineCount: number): LineWindow {
  const scroller = useRef<HTMLDivElement>(null);
  const [view, setView] = useState({ first: 1, rows: 0 });
  const height = Math.min((lineCount + 1) * LINE_HEIGHT, TALLEST);

  const measure = useCallback(
    ({ clientHeight }: HTMLElement) => {
      const rows = Math.floor(clientHeight / LINE_HEIGHT);
      return {
        rows,
        pixelsPerLine: Math.max(height - clientHeight, 1) / Math.max(lineCount - rows, 1),
      };
    },
    [height, lineCount],
  );

  useEffect(() => {
    const element = scroller.current;
    if (!element) return;
    const follow = (): void => {
      const { rows, pixelsPerLine } = measure(element);
      setView({ first: 1 + Math.round(element.scrollTop / pixelsPerLine), rows });
    };
    const observer = new ResizeObserver(follow);
    observer.observe(element);
    element.addEventListener("scroll", follow, { passive: true });
    return () => {
      observer.disconnect();
      element.removeEventListener("scroll", follow);
    };
  }, [measure]);

  const reveal = useCallback(
    (line: number) => {
      if (!scroller.current) return;
      const { rows, pixelsPerLine } = measure(scroller.current);
      const offset = line - 1 - scroller.current.scrollTop / pixelsPerLine;
      if (offset < 0 || offset > rows - 2)
        scroller.current.scrollTo({ top: (line - 1 - Math.floor(rows / 3)) * pixelsPerLine });
    },
    [measure],
  );

  return { scroller, height, ...view, reveal };
}
