import type { ReactNode } from "react";
import { cn } from "./cn";
import { TONE_FILL, TONE_TEXT, type Tone } from "./tone";

const TONES: Tone[] = ["accent", "info", "success", "warning", "danger"];
const SIZES = { sm: "size-5 text-[9px]", md: "size-7 text-[11px]" };

function pickTone(name: string): Tone {
  const sum = Array.from(name).reduce((total, letter) => total + letter.charCodeAt(0), 0);
  return TONES[sum % TONES.length] ?? "neutral";
}

function takeInitials(name: string): string {
  const words = name.replace(/@.*/, "").match(/[\p{L}\p{N}]+/gu) ?? [];
  return words
    .slice(0, 2)
    .map(([letter]) => letter)
    .join("");
}

interface AvatarProps {
  name: string;
  size?: keyof typeof SIZES;
  className?: string;
}

/** Decoration: put the name beside it. The initials are drawn by CSS so that they are not copied. */
export function Avatar({ name, size = "sm", className }: AvatarProps): ReactNode {
  const tone = pickTone(name);
  return (
    <span
      aria-hidden
      data-initials={takeInitials(name)}
      className={cn(
        "inline-flex shrink-0 items-center justify-center rounded-full border font-semibold uppercase before:content-[attr(data-initials)]",
        SIZES[size],
        TONE_FILL[tone],
        TONE_TEXT[tone],
        className,
      )}
    />
  );
}
