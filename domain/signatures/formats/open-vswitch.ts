import type { LogFormat } from "./log-format";
import { stripPrefix } from "./strip-prefix";
import { DATE_TIME } from "./timestamp";

const HEADER = String.raw`${DATE_TIME}\|\d+\|[\w()-]+\|`;

/** Open vSwitch and OVN: time, serial number, module and level between bars. */
export const openVswitch: LogFormat = {
  name: "Open vSwitch",
  start: new RegExp(HEADER),
  unwrap: stripPrefix(new RegExp(String.raw`^${HEADER}(?<level>[A-Z]+)\|`)),
};
