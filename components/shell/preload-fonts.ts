import { preload } from "react-dom";

const FONTS = [
  new URL("@fontsource-variable/inter/files/inter-latin-wght-normal.woff2", import.meta.url),
  new URL(
    "@fontsource-variable/jetbrains-mono/files/jetbrains-mono-latin-wght-normal.woff2",
    import.meta.url,
  ),
];

/** A font that arrives after the first paint has the whole page styled and laid out again. */
export function preloadFonts(): void {
  for (const { pathname } of FONTS) preload(pathname, { as: "font", type: "font/woff2" });
}
