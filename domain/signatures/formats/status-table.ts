import type { LogFormat } from "./log-format";

const FLAG = "(?:True|False|Unknown)";
const DATE = String.raw`\w{3}, \d\d \w{3} \d{4} [\d:]{8} [+-]\d{4}`;
const NODE_CONDITION = new RegExp(String.raw`^\s*\w+ +${FLAG} +${DATE} +${DATE} +\w+ +`);
const OPERATOR = new RegExp(
  String.raw`^\s*([a-z-]+) +(?:\d\S+ +)?${FLAG} +${FLAG}(?: +${FLAG})? +\d\w+ +(?=\S)`,
);

/** Rows that end in a message: a node's conditions, `oc get clusteroperators` and `oc get clusterversion`. */
export const statusTable: LogFormat = {
  name: "Status table",
  unwrap(text) {
    if (!text.includes("False") && !text.includes("True")) return undefined;
    const row = NODE_CONDITION.exec(text) ?? OPERATOR.exec(text);
    if (!row) return undefined;
    const message = text.slice(row[0].length);
    return { rest: row[1] ? `${row[1]}: ${message}` : message, level: "warning" };
  },
};
