import Sqlite from "better-sqlite3";
import { LEVELS, STATUSES } from "@/domain/bugs/vocabulary";
import {
  COMPONENTS,
  type CorpusBug,
  makeCorpus,
  PEOPLE,
  type Person,
  PRODUCTS,
} from "../corpus/corpus";

const REPOSITORY = 1;
const LABELS: string[] = [...PRODUCTS, ...COMPONENTS, ...LEVELS, ...STATUSES];

/** Gitea has labels where Fixline has a product, a component, a severity and a status. */
export const labelId = (name: string): number => LABELS.indexOf(name) + 1;
/** The first user is the one who signs in. */
const userId = (person: Person): number => PEOPLE.indexOf(person) + 2;
const toSeconds = (date: Date): number => Math.floor(date.getTime() / 1000);

type Insert = (table: string, row: Record<string, string | number>) => void;

/** Writes the corpus straight into the tables of a stopped Gitea: its API would take hours. */
export function fillTables(file: string, size: number): void {
  const db = new Sqlite(file);
  const statements = new Map<string, Sqlite.Statement>();
  const insert: Insert = (table, row) => {
    const columns = Object.keys(row);
    const statement =
      statements.get(table) ??
      db.prepare(
        `INSERT INTO "${table}" ("${columns.join('", "')}") VALUES (@${columns.join(", @")})`,
      );
    statements.set(table, statement);
    statement.run(row);
  };
  db.transaction(() => {
    for (const person of PEOPLE) insertUser(insert, person);
    for (const name of LABELS)
      insert("label", {
        id: labelId(name),
        repo_id: REPOSITORY,
        org_id: 0,
        name,
        color: "#888888",
      });
    for (const bug of makeCorpus(size)) insertIssue(insert, bug);
    db.exec(`
      INSERT OR REPLACE INTO issue_index (group_id, max_index) VALUES (${REPOSITORY}, ${size});
      UPDATE repository SET num_issues = ${size},
        num_closed_issues = (SELECT count(*) FROM issue WHERE is_closed);
      UPDATE label SET (num_issues, num_closed_issues) = (
        SELECT count(*), total(is_closed) FROM issue_label JOIN issue ON issue.id = issue_id
        WHERE label_id = label.id)`);
  })();
  db.exec("ANALYZE");
  db.close();
}

function insertUser(insert: Insert, person: Person): void {
  insert("user", {
    id: userId(person),
    name: person.login,
    lower_name: person.login,
    full_name: person.name,
    email: person.email,
    passwd: "",
    avatar: "",
    avatar_email: person.email,
    type: 0,
    is_active: 1,
  });
}

function insertIssue(insert: Insert, bug: CorpusBug): void {
  const isClosed = bug.status === "CLOSED";
  insert("issue", {
    id: bug.number,
    repo_id: REPOSITORY,
    index: bug.number,
    poster_id: userId(bug.reporter),
    name: bug.summary,
    content: bug.description,
    milestone_id: 0,
    is_pull: 0,
    is_closed: Number(isClosed),
    num_comments: bug.comments.length,
    created_unix: toSeconds(bug.createdAt),
    updated_unix: toSeconds(bug.updatedAt),
    closed_unix: isClosed ? toSeconds(bug.updatedAt) : 0,
  });
  insert("issue_assignees", { issue_id: bug.number, assignee_id: userId(bug.assignee) });
  for (const name of [bug.product, bug.component, bug.severity, bug.status])
    insert("issue_label", { issue_id: bug.number, label_id: labelId(name) });
  for (const { author, text, createdAt } of bug.comments)
    insert("comment", {
      type: 0,
      issue_id: bug.number,
      poster_id: userId(author),
      content: text,
      created_unix: toSeconds(createdAt),
      updated_unix: toSeconds(createdAt),
    });
}
