import fc from "fast-check";
import { expect, test } from "vitest";
import { intersect, takeHighest, toIdSet } from "./id-sets";

test("sets of ids agree with plain filtering, whatever the order and the repeats", () => {
  const ids = fc.array(fc.oneof(fc.integer({ min: 1, max: 30 }), fc.constant(2 ** 31 - 1)));
  fc.assert(
    fc.property(ids, ids, fc.nat(8), fc.nat(32), (one, other, count, below) => {
      const rising = [...new Set(one)].sort((a, b) => a - b);
      const sets = [toIdSet(one), toIdSet(other)] as const;
      expect([...intersect(...sets)]).toEqual(rising.filter((id) => other.includes(id)));
      const falling = rising.toReversed();
      expect(takeHighest(sets[0], count)).toEqual(falling.slice(0, count));
      expect(takeHighest(sets[0], count, { below, except: sets[1] })).toEqual(
        falling.filter((id) => id < below && !other.includes(id)).slice(0, count),
      );
    }),
    { seed: 1 },
  );
});
