import type { SavedBug } from "@/contract/bug";
import type { SignatureRole } from "@/domain/bugs/vocabulary";
import { notFound, refused } from "@/domain/errors";
import { requireStaff } from "@/domain/permissions/permissions";
import { redact } from "@/domain/redaction/redact";
import { signatureOfSelection } from "@/domain/signatures/signature-of-selection";
import type { Context } from "@/server/platform/context";
import type { BugChange } from "@/server/tracking/bugs/change/bug-change";
import { commitChange } from "@/server/tracking/bugs/change/change-bug";
import { followSources } from "@/server/tracking/signatures/follow-sources";
import { ensureSignatures } from "@/server/tracking/signatures/resolve-signatures";
import { settleCauses } from "@/server/tracking/signatures/settle-causes";
import { holdSignatures } from "@/server/tracking/signatures/signature-locks";
import { reportOf, type TextSource } from "@/server/tracking/signatures/text-source";
import { traceExample, traceSelection } from "./trace-selection";

export const CURATING = "curate signatures";

interface TieInput {
  bugId: number;
  id: number;
}

/** Ties a bug to the signature of a text that a person selected, even if that was once removed. */
export async function addSignature(
  context: Context,
  { bugId, text, role }: { bugId: number; text: string; role?: SignatureRole },
): Promise<SavedBug> {
  requireStaff(context.actor, CURATING);
  const selectedIn = await traceSelection(context.db, bugId, redact(text).text);
  return commitChange(context, bugId, async (change) => {
    const { db } = change;
    const signatureId = await keepSelection(change, text, selectedIn);
    const causes = await db.bugSignature.findMany({
      where: { bugId, role: "cause", removed: false },
    });
    const isCause = causes.length === 0 || causes.some((tie) => tie.signatureId === signatureId);
    await setTie(change, signatureId, role ?? (isCause ? "cause" : "symptom"));
  });
}

/** Gives the bug an occurrence of a text's error, unless it has one. Returns the signature's id. */
export async function keepSelection(
  change: BugChange,
  text: string,
  selectedIn: TextSource | null,
): Promise<number> {
  const { db } = change;
  const bugId = change.bug.id;
  const selection = change.clean(text) ?? "";
  const found = signatureOfSelection(selection);
  const stored = found && (await ensureSignatures(db, [found])).get(found.hash);
  if (!found || !stored)
    throw refused("NO_SIGNATURE", "That text has no words to recognise an error by.");
  const { id: signatureId, originId } = stored;
  if ((await db.occurrence.count({ where: { bugId, signatureId } })) === 0) {
    const error = { signatureId, example: found.example };
    // Words that stand nowhere else are the bug's own, as its report is.
    const source = selectedIn ?? (await traceExample(db, error)) ?? reportOf(bugId);
    await db.occurrence.create({
      data: { ...error, ...source, bugId, kind: "selection", sourceId: 0, originId },
    });
    await followSources(db, [source.fromBugId ?? bugId]);
  }
  return signatureId;
}

export function setRole(
  context: Context,
  input: TieInput & { role: SignatureRole },
): Promise<SavedBug> {
  return changeTie(context, input, input.role);
}

export function removeSignature(context: Context, input: TieInput): Promise<SavedBug> {
  return changeTie(context, input, null);
}

function changeTie(
  context: Context,
  { bugId, id }: TieInput,
  role: SignatureRole | null,
): Promise<SavedBug> {
  requireStaff(context.actor, CURATING);
  return commitChange(context, bugId, async (change) => {
    await holdSignatures(change.db);
    if ((await change.db.occurrence.count({ where: { bugId, signatureId: id } })) === 0)
      throw notFound(`Signature ${id} of bug ${bugId}`);
    await setTie(change, id, role);
  });
}

/** No role removes the tie. That says nothing of its role, and nor does `restoring` it. */
export async function setTie(
  change: BugChange,
  signatureId: number,
  role: SignatureRole | null,
  { restoring = false } = {},
): Promise<void> {
  const { db } = change;
  const key = { bugId: change.bug.id, signatureId };
  const where = { bugId_signatureId: key };
  const tie = await db.bugSignature.findUnique({ where });
  const was = tie && !tie.removed ? tie.role : null;
  const curated = role === null || restoring ? (tie?.curated ?? false) : true;
  const state = { role: role ?? tie?.role ?? "noise", removed: role === null, curated };
  await db.bugSignature.upsert({ where, create: { ...key, ...state }, update: state });
  await settleCauses(db, [key.bugId]);
  if (was === role) return;

  const { template } = await db.signature.findUniqueOrThrow({ where: { id: signatureId } });
  const isPrivate = (await db.occurrence.count({ where: { ...key, privateTo: null } })) === 0;
  const describe = (as: SignatureRole | null): string | null => as && `${template} (${as})`;
  const quoted = { from: describe(was), to: describe(role) };
  change.history.push({ field: "signatures", ...quoted, signatureId, private: isPrivate });
}
