import { client } from "@/components/api/client";

/** Ends with a full load, so that nothing the person could see stays in memory. */
export async function signOut(): Promise<void> {
  await client.session.signOut();
  location.assign("/sign-in");
}
