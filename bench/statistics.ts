export interface Timing {
  median: number;
  p95: number;
}

export function percentile(values: number[], share: number): number {
  return values.toSorted((one, other) => one - other)[Math.ceil(values.length * share) - 1] ?? NaN;
}

export function summarise(values: number[]): Timing {
  return { median: percentile(values, 0.5), p95: percentile(values, 0.95) };
}
