import { exportsContract } from "@/contract/exports";
import { implementRoutes } from "@/server/api/implement";
import { exportSearch } from "./export-search";

const routes = implementRoutes(exportsContract);

const CONTENT_TYPES = { csv: "text/csv; charset=utf-8", json: "application/json" };

export const exportsRouter = {
  bugs: routes.bugs.handler(async ({ context, input }) => {
    const pieces = await exportSearch(context, input);
    return new Response(toStream(pieces), {
      headers: {
        "content-type": CONTENT_TYPES[input.format],
        "content-disposition": `attachment; filename="bugs.${input.format}"`,
      },
    });
  }),
};

/** Pulls a piece only when the last has been sent, so that a slow client costs no memory. */
function toStream(pieces: AsyncIterable<string>): ReadableStream<Uint8Array> {
  const iterator = pieces[Symbol.asyncIterator]();
  return new ReadableStream({
    async pull(controller) {
      const next = await iterator.next();
      if (next.done) controller.close();
      else controller.enqueue(Buffer.from(next.value));
    },
  });
}
