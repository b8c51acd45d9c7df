/** Its writes go out one at a time, so that "Mark ready" cannot overtake the bugs just added. */
export function advisoryScope(id: number): { id: string } {
  return { id: `advisory ${id}` };
}
