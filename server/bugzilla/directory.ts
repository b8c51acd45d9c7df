import { LEVELS, RESOLUTIONS, STATUSES } from "@/domain/bugs/vocabulary";
import { FixlineError, notFound } from "@/domain/errors";
import { WORKFLOW } from "@/domain/workflow/workflow";
import { listPeople } from "@/server/people/list-people";
import { listProducts } from "@/server/products/read-products";
import { suggestVersions } from "@/server/products/suggest-versions";
import { type Call, signedIn, valuesOf } from "./call";
import { loginOf, userOf } from "./present-bug";

const named = (names: readonly string[]): object[] =>
  names.map((name, sort_key) => ({ name, sort_key, is_active: true }));

/** What the path or the `ids` and `names` parameters ask for, in lower case. */
function wantedOf({ id, query }: Call): string[] {
  return [id, ...valuesOf(query, "ids"), ...query.getAll("names")]
    .filter(Boolean)
    .map((wanted) => wanted.toLowerCase());
}

export async function getProductIds(call: Call): Promise<object> {
  return { ids: (await listProducts(call)).map(({ id }) => id) };
}

export async function getProducts(call: Call): Promise<object> {
  const wanted = wantedOf(call);
  const products = [];
  for (const { id, name, description, components } of await listProducts(call)) {
    if (wanted.length > 0 && !wanted.includes(String(id)) && !wanted.includes(name.toLowerCase()))
      continue;
    const { versions, targetReleases } = await suggestVersions(call, name);
    products.push({
      id,
      name,
      description: description ?? "",
      is_active: true,
      components: components.map((component) => ({
        id: component.id,
        name: component.name,
        description: "",
        is_active: true,
        default_assigned_to: loginOf(component.defaultAssignee),
        default_qa_contact: loginOf(component.defaultQaContact),
      })),
      versions: named(versions),
      releases: named(targetReleases),
      milestones: named(["---"]),
    });
  }
  return { products };
}

export function getFields(call: Call): object {
  const statuses = STATUSES.map((name) => ({
    name,
    is_open: name !== "CLOSED",
    can_change_to: WORKFLOW[name].to.map((to) => ({ name: to })),
  }));
  const choices = {
    bug_status: statuses,
    resolution: named(["", ...RESOLUTIONS]),
    bug_severity: named(LEVELS),
    priority: named(LEVELS),
  };
  const others =
    "bug_id short_desc product component version target_release cf_fixed_in cf_release_notes assigned_to reporter qa_contact cc keywords blocked dependson see_also creation_ts delta_ts";
  const wanted = wantedOf(call);
  const fields = [
    ...Object.entries(choices),
    ...others.split(" ").map((name) => [name, undefined] as const),
  ]
    .map(([name, values], index) => ({
      id: index + 1,
      name,
      display_name: name,
      is_custom: name.startsWith("cf_"),
      values,
    }))
    .filter(
      ({ id, name }) => wanted.length === 0 || wanted.includes(name) || wanted.includes(String(id)),
    );
  if (fields.length === 0) throw notFound(`The field ${wanted.join(", ")}`);
  return { fields };
}

export async function getUsers(call: Call): Promise<object> {
  // Clients ask for user 1 to learn whether they are signed in, and look for this code.
  if (!call.actor)
    throw new FixlineError(
      "unauthenticated",
      "USERS_NEED_SIGN_IN",
      "You must log in with an API key to look people up.",
    );
  const [wanted, parts] = [
    wantedOf(call),
    call.query.getAll("match").map((part) => part.toLowerCase()),
  ];
  const { items } = await listPeople(signedIn(call), { q: "", limit: Infinity });
  const users = items.filter(
    (person) =>
      wanted.includes(String(person.id)) ||
      wanted.includes(loginOf(person)) ||
      parts.some((part) => `${person.name} ${person.email}`.toLowerCase().includes(part)),
  );
  return { users: users.map((person) => ({ ...userOf(person), can_login: true, groups: [] })) };
}

export function whoAmI(call: Call): object {
  return userOf(signedIn(call).actor);
}
