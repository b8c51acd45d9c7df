import { parseJsonFields, unwrapFields } from "./fields";
import { LEVEL_WORD, parseLevel } from "./level";
import type { LogFormat } from "./log-format";

// A paste may turn the tabs between the columns into spaces.
const COLUMNS = new RegExp(
  String.raw`^\s*(${LEVEL_WORD})(?:\t| {2,})(?:[\w./:-]+(?:\t| {2,})(?!\{)){0,2}(?=\S)`,
  "i",
);

/** The columns of operators built on controller-runtime: level, logger, message, JSON fields. */
export const zapConsole: LogFormat = {
  name: "zap",
  unwrap(text) {
    const columns = COLUMNS.exec(text);
    if (!columns) return undefined;
    const body = text.slice(columns[0].length);
    const fieldsAt = body.search(/\s\{"/);
    if (fieldsAt < 0 && !columns[0].includes("\t")) return undefined;
    const level = parseLevel(columns[1]);
    const fields = fieldsAt < 0 ? undefined : parseJsonFields(body.slice(fieldsAt));
    if (!fields) return { rest: body, level };
    return { rest: unwrapFields(fields.set("msg", body.slice(0, fieldsAt))).rest, level };
  },
};
