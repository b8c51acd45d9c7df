import { howMuchTells, TELLS } from "@/domain/signatures/closing-lines";

/**
 * Takes errors with the likeliest cause first. A closing line lifts the error that seems to explain
 * it, and follows close behind. If that error was background, the line gives way to what is left.
 */
export function dropBackground<Found extends { template: string }>(
  errors: readonly Found[],
  isBackground: (error: Found) => boolean,
): Found[] {
  const rest = errors.filter((error) => !isBackground(error));
  if (rest[0] === errors[0]) return rest;
  const isBare = ({ template }: Found): boolean => howMuchTells(template) === TELLS.outcome;
  return rest.toSorted((one, other) => Number(isBare(one)) - Number(isBare(other)));
}
