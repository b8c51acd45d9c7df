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
  // Activity hides with `display: none`, for which the browser throws the layout away. It sets
  // that again whenever the children render.
  useLayoutEffect(() => {
    const content = frame.current?.firstElementChild;
    if (!isHidden || !content || !CSS.supports("content-visibility", "hidden")) return;
    const keepLayout = (): void => content.removeAttribute("style");
    const observer = new MutationObserver(keepLayout);
    keepLayout();
    observer.observe(content, { attributeFilter: ["style"] });
    return () => observer.disconnect();
  }, [isHidden]);
  return (
    <div ref={frame} className={isHidden ? "[content-visibility:hidden]" : undefined}>
      <Activity mode={isHidden ? "hidden" : "visible"}>
        <div>{children}</div>
      </Activity>
    </div>
  );
}
