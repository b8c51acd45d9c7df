import { forbidden } from "@/domain/errors";
import type { Viewer } from "./actor";

interface Reported {
  reporterId: number;
}

/** Developers, QA and admins. They see everything, and edit, move and close any bug. */
export function isStaff(viewer: Viewer): boolean {
  return viewer !== null && viewer.role !== "reporter";
}

export function isAdmin(viewer: Viewer): boolean {
  return viewer?.role === "admin";
}

export function canEditBug(viewer: Viewer, bug: Reported): boolean {
  return isStaff(viewer) || viewer?.id === bug.reporterId;
}

export function canVerifyBug(viewer: Viewer, bug: Reported): boolean {
  return viewer?.role === "qa" || isAdmin(viewer) || viewer?.id === bug.reporterId;
}

export function canEditComment(viewer: Viewer, comment: { authorId: number }): boolean {
  return isAdmin(viewer) || viewer?.id === comment.authorId;
}

/** `action` completes the sentence: "manage advisories". */
export function requireStaff(viewer: Viewer, action: string): void {
  if (!isStaff(viewer)) throw forbidden(`Only developers, QA and admins may ${action}.`);
}

export function requireAdmin(viewer: Viewer, action: string): void {
  if (!isAdmin(viewer)) throw forbidden(`Only an admin may ${action}.`);
}

export function requireEditor(viewer: Viewer, bug: Reported): void {
  if (!canEditBug(viewer, bug))
    throw forbidden("Only its reporter, developers, QA and admins may change this bug.");
}
