import NextLink from "next/link";
import type { ComponentProps, ReactNode } from "react";

export type LinkProps = ComponentProps<typeof NextLink>;

/** Next's link without prefetching, which would ask the server for a page per visible row. */
export function Link(props: LinkProps): ReactNode {
  return <NextLink prefetch={false} {...props} />;
}

/** A link that leaves Fixline. Its address comes from users, so only the web's schemes are live. */
export function ExternalLink({ href, ...props }: ComponentProps<"a">): ReactNode {
  const safeHref = href && /^https?:\/\//i.test(href) ? href : undefined;
  return <a href={safeHref} target="_blank" rel="noreferrer nofollow" {...props} />;
}
