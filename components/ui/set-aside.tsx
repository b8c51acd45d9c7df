import { Activity, type ReactNode, useLayoutEffect, useRef } from "react";

/** Hides and pauses its children. They keep their state and their layout, so they are soon back. */
export function SetAside({
  isHidden,
  children,
}: {
  isHidden: boolean;
  children: ReactNode;
}): ReactNode {
  const frame = useRef<HTMLDivElement>(null);
  // Activity hides with `display: none`, for which the browser throws the layout away.
  useLayoutEffect(() => {
    if (isHidden && CSS.supports("content-visibility", "hidden"))
      frame.current?.firstElementChild?.removeAttribute("style");
  }, [isHidden]);
  return (
    <div ref={frame} className={isHidden ? "[content-visibility:hidden]" : undefined}>
      <Activity mode={isHidden ? "hidden" : "visible"}>
        <div>{children}</div>
      </Activity>
    </div>
  );
}
