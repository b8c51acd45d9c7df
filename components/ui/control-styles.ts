/** Phones zoom in on a control whose text is under 16px, hence the larger size there. */
export const CONTROL_STYLES =
  "w-full min-w-0 rounded-md border border-line-strong bg-surface px-2.5 text-sm text-fg shadow-xs placeholder:text-muted focus-visible:-outline-offset-1 disabled:opacity-60 aria-invalid:border-danger max-sm:text-lg";

/** Radix keeps a closed overlay until its animation ends, so a closed one must have none. */
export const OVERLAY_STYLES =
  "z-50 not-data-[state=closed]:animate-enter rounded-lg border bg-raised shadow-overlay outline-none";

export const OPTION_STYLES =
  "flex min-h-8 cursor-pointer items-center gap-2 rounded-md px-2 py-1 text-sm outline-none select-none [&_svg]:size-4 [&_svg]:shrink-0";
