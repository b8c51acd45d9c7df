import type { Role } from "@/domain/bugs/vocabulary";

/** Who is acting. `id` is the person's, which is what bugs, comments and history refer to. */
export interface Actor {
  id: number;
  name: string;
  email: string;
  role: Role;
}

/** Who is reading: nobody, where an admin has turned on public reading. */
export type Viewer = Actor | null;
