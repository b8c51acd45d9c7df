import type { ComponentProps, ReactNode } from "react";
import { useCanEdit } from "@/components/bug/use-can-edit";
import { EditPopover } from "./edit-popover";

const VALUE_STYLES =
  "flex min-h-7 w-full min-w-0 items-center rounded-md px-2 py-1 text-left wrap-anywhere";

export function PropertyRow({
  label,
  children,
}: {
  label: string;
  children: ReactNode;
}): ReactNode {
  return (
    <div className="flex items-start">
      <dt className="text-muted w-25 shrink-0 py-1">{label}</dt>
      <dd className="min-w-0 flex-1">{children}</dd>
    </div>
  );
}

export function PropertyValue({ children }: { children: ReactNode }): ReactNode {
  return <div className={VALUE_STYLES}>{children}</div>;
}

type PropertyProps = Omit<ComponentProps<typeof EditPopover>, "trigger"> & { children: ReactNode };

/** A field of the side column. Its value is the button that edits it, for those who may. */
export function Property({ children, ...popover }: PropertyProps): ReactNode {
  const canEdit = useCanEdit(popover.bug);
  const value = children ?? <span className="text-muted">None</span>;
  const trigger = (
    <button
      type="button"
      className={`${VALUE_STYLES} hover:bg-hover aria-expanded:bg-hover relative`}
    >
      <span className="sr-only">{`${popover.label}: `}</span>
      {value}
    </button>
  );
  return (
    <PropertyRow label={popover.label}>
      {canEdit ? (
        <EditPopover {...popover} trigger={trigger} />
      ) : (
        <PropertyValue>{value}</PropertyValue>
      )}
    </PropertyRow>
  );
}
