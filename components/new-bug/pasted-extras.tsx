import { ChevronRight } from "lucide-react";
import { Fragment, type ReactNode } from "react";
import { formatCount } from "@/components/ui/format";
import type { RelationKind } from "@/domain/bugs/vocabulary";
import type { ImportedBug, ImportedRelation } from "@/domain/imports/imported-bug";
import { recogniseLink } from "@/domain/links/recognise-link";

const RELATIONS: Record<RelationKind, [forward: string, inverse: string]> = {
  duplicateOf: ["Duplicate of", "Has the duplicate"],
  cloneOf: ["Clone of", "Cloned as"],
  backportOf: ["Backport of", "Backported as"],
  dependsOn: ["Depends on", "Blocks"],
};

function describeRelation({ kind, id, inverse }: ImportedRelation): string {
  return `${RELATIONS[kind][inverse ? 1 : 0]} ${id}`;
}

/** The parts of a pasted report that are filed with it, though the form has no field for them. */
export function PastedExtras({ report }: { report: ImportedBug }): ReactNode {
  const { comments = [], links = [], relations = [], advisories = [], extra = {} } = report;
  const groups = [
    {
      title: "Comments",
      noun: "comment",
      lines: comments.map(
        ({ author, text }) => (author ? `${author.name}: ` : "") + text.slice(0, 200),
      ),
    },
    { title: "Links", noun: "link", lines: links.map((url) => recogniseLink(url).label) },
    { title: "Related", noun: "related bug", lines: relations.map(describeRelation) },
    { title: "Advisories", noun: "advisory link", lines: advisories.map(({ name }) => name) },
    {
      title: "Other fields",
      noun: "other field",
      lines: Object.entries(extra).map((field) => field.join(": ")),
    },
  ].filter(({ lines }) => lines.length > 0);
  if (groups.length === 0) return null;

  const counts = groups.map(({ noun, lines }) => formatCount(lines.length, noun));
  return (
    <details className="group">
      <summary className="text-muted hover:text-fg flex cursor-pointer list-none gap-2 rounded">
        <ChevronRight className="mt-0.5 size-4 shrink-0 transition-transform group-open:rotate-90" />
        It also holds {new Intl.ListFormat("en-GB").format(counts)}
      </summary>
      <dl className="mt-2 grid grid-cols-[auto_minmax(0,1fr)] gap-x-4 gap-y-2 pl-6">
        {groups.map(({ title, lines }) => (
          <Fragment key={title}>
            <dt className="text-muted">{title}</dt>
            <dd>
              {lines.map((line, index) => (
                <p key={index} className="truncate">
                  {line}
                </p>
              ))}
            </dd>
          </Fragment>
        ))}
      </dl>
    </details>
  );
}
