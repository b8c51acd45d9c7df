export type Field = [label: string, value: string];

/** What stands above a report's text on its tracker's page. */
export interface PageHead {
  kind: "bugzilla" | "jira" | "launchpad" | "github" | "text";
  id?: string;
  /** Under the labels that Bugzilla or Jira use, whichever tracker they come from. */
  fields: Field[];
  /** The rest: the description, and whatever else could not be placed. */
  body: string;
}

/**
 * Reads the text before the page's first comment, or gives null if it is another tracker's.
 * `isAllHead` says that the description has a heading of its own, and so is not in this text.
 */
export type HeadReader = (text: string, isAllHead: boolean) => PageHead | null;

export function joinParagraphs(...texts: (string | undefined)[]): string {
  return texts.filter((text) => text?.trim()).join("\n\n");
}
