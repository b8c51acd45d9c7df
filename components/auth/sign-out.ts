import { client } from "@/components/api/client";
import { mayDiscardUnsaved } from "@/components/ui/unsaved";

/** Ends with a full load, so that nothing the person could see stays in memory. */
export async function signOut(): Promise<void> {
  if (!mayDiscardUnsaved()) return;
  await client.session.signOut();
  location.assign("/sign-in");
}
