import { z } from "zod";
import type { Bug } from "@/contract/bug";
import { id as bugNumber, MAX_INTEGER } from "@/contract/common";
import { historyValue } from "@/domain/bugs/fields";
import type { ReadContext } from "@/server/platform/context";
import { getBug } from "@/server/tracking/bugs/read/get-bug";
import { addComment } from "@/server/tracking/comments/add-comment";
import { listComments } from "@/server/tracking/comments/list-comments";
import { type Call, signedIn } from "./call";
import { parse, yesOrNo } from "./parse";
import { bugzillaTime, loginOf } from "./present-bug";

const EVERY_COMMENT = { limit: MAX_INTEGER };

/** The report under the headings of Bugzilla's template. */
function descriptionOf(bug: Bug): string {
  const sections = Object.entries({
    "Version-Release number of selected component (if applicable)": bug.environment,
    "How reproducible": bug.reproducibility,
    "Steps to Reproduce": historyValue(bug.steps),
    "Actual results": bug.actual,
    "Expected results": bug.expected,
    "Additional info": bug.additionalInfo,
    Workaround: bug.workaround,
  });
  return [bug.description, ...sections.map(([heading, text]) => text && `${heading}:\n${text}`)]
    .filter(Boolean)
    .join("\n\n");
}

/** A bug's comments, where the description is comment 0. */
export async function commentsOf(context: ReadContext, bug: Bug): Promise<{ time: string }[]> {
  const description = {
    id: 0,
    number: 0,
    text: descriptionOf(bug),
    author: bug.reporter,
    createdAt: bug.createdAt,
    private: false,
  };
  const { items } = await listComments(context, { id: bug.id, ...EVERY_COMMENT });
  return [description, ...items].map((comment) => ({
    id: comment.id,
    bug_id: bug.id,
    count: comment.number,
    text: comment.text,
    creator: loginOf(comment.author),
    time: bugzillaTime(comment.createdAt),
    creation_time: bugzillaTime(comment.createdAt),
    is_private: comment.private,
    attachment_id: null,
    tags: [],
  }));
}

export async function getComments(call: Call): Promise<object> {
  const bug = await getBug(call, parse(bugNumber, call.id));
  const since = parse(z.coerce.date(), call.query.get("new_since") ?? 0);
  const comments = (await commentsOf(call, bug)).filter(({ time }) => new Date(time) > since);
  return { bugs: { [bug.id]: { comments } }, comments: {} };
}

export async function postComment(call: Call): Promise<object> {
  const { comment, ...privacy } = parse(
    z.object({ comment: z.string(), is_private: yesOrNo.optional(), private: yesOrNo.optional() }),
    call.body,
  );
  const { id } = await addComment(signedIn(call), {
    id: parse(bugNumber, call.id),
    text: comment,
    private: privacy.is_private ?? privacy.private,
  });
  return { id };
}
