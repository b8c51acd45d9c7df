import type { ImportedBug } from "@/domain/imports/imported-bug";
import { applyFields } from "./apply-fields";
import { readBugzillaHead } from "./bugzilla-head";
import { readGitHubHead } from "./github-head";
import { readJiraHead, splitJiraPanels } from "./jira-head";
import { readLaunchpadHead } from "./launchpad-head";
import { readLaunchpadMailHead } from "./launchpad-mail-head";
import { joinParagraphs, type PageHead } from "./page";
import { readPlainHead } from "./plain-head";
import { readFieldTable } from "./read-fields";
import type { PastedComment } from "./split-comments";
import { splitThread } from "./split-thread";

export interface Page extends Pick<PageHead, "kind" | "id" | "body"> {
  values: Partial<ImportedBug>;
  comments: PastedComment[];
  /** Lines among the page's fields that are none of them. */
  unplaced: string;
}

const HEAD_READERS = [
  readLaunchpadHead,
  readLaunchpadMailHead,
  readBugzillaHead,
  readJiraHead,
  readGitHubHead,
];

/** Takes a page copied from a tracker apart into its fields, its description and its comments. */
export function readPage(page: string): Page {
  const { text, panels } = splitJiraPanels(page.trim());
  const { head, opening, comments } = splitThread(text);
  const isAllHead = opening !== undefined;
  const { kind, id, fields, body } =
    HEAD_READERS.reduce<PageHead | null>((found, read) => found ?? read(head, isAllHead), null) ??
    readPlainHead(head, isAllHead);
  const side = readFieldTable(panels);
  const values = applyFields([...fields, ...side.fields]);
  values.reporter ??= opening?.author;
  values.createdAt = opening?.createdAt ?? values.createdAt;

  const description = opening?.text ?? body;
  const unplaced = joinParagraphs(opening && body, side.rest).trim();
  return {
    kind,
    id,
    values,
    unplaced,
    body: description,
    comments: comments.filter((one) => one.text),
  };
}
