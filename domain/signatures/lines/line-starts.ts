import { FORMATS } from "../formats/all-formats";

/** The headings of a report, which end a log line that was pasted just before them. */
export const HEADING =
  "(?:(?:Actual|Expected) [Rr]esults?|Additional [Ii]nfo(?:rmation)?|Steps to [Rr]eproduce|" +
  "How reproducible|Description of problem|Version-Release number[^:]{0,60}):";

/** Every way in which a line is known to begin, as the source of a pattern. */
export const LINE_START = [HEADING, ...FORMATS.flatMap(({ start }) => start?.source ?? [])].join(
  "|",
);
