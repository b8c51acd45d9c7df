import { malformed } from "@/domain/errors";
import type { AdvisoryKind } from "./vocabulary";

const CONVENTIONAL_NAME = /\b[A-Z]{2,8}-\d{4}[:-]\d{1,6}\b/i;
const MAX_NAME_LENGTH = 100;

export interface NamedAdvisory {
  name: string;
  kind: AdvisoryKind;
  url: string | null;
}

/** Reads an advisory given by its name or by its URL. */
export function parseAdvisory(given: string): NamedAdvisory {
  const text = given.trim();
  const url = /^https?:\/\//i.test(text) && URL.canParse(text) ? new URL(text) : null;
  const name = url
    ? nameInUrl(url)
    : CONVENTIONAL_NAME.exec(text)?.[0] === text
      ? text.toUpperCase()
      : text;
  if (!name || name.length > MAX_NAME_LENGTH) {
    throw malformed(
      `Give the advisory as a name of up to ${MAX_NAME_LENGTH} characters, such as RHBA-2026:0001, or as a URL that ends in one.`,
    );
  }
  return { name, kind: kindOf(name), url: url?.href ?? null };
}

function nameInUrl(url: URL): string | undefined {
  const path = url.pathname.replace(/%3A/gi, ":");
  return CONVENTIONAL_NAME.exec(path)?.[0].toUpperCase() ?? path.split("/").findLast(Boolean);
}

function kindOf(name: string): AdvisoryKind {
  if (/^[A-Z]*SA-/i.test(name)) return "security";
  return /^[A-Z]*EA-/i.test(name) ? "enhancement" : "bugfix";
}
