import type { OpenAPI } from "@orpc/contract";
import type { ReactNode } from "react";

export type Schema = OpenAPI.SchemaObject & { $ref?: string };

function alternatives(schema: Schema): Schema[] {
  return (
    ((schema.anyOf ?? schema.oneOf) as Schema[] | undefined)?.flatMap(alternatives) ?? [schema]
  );
}

function itemsOf(schema: Schema): Schema | undefined {
  return schema.type === "array" ? (schema.items as Schema | undefined) : undefined;
}

/** As TypeScript would write it, near enough: `string | null`, `Person[]`. */
function describeType(schema: Schema): string {
  const names = alternatives(schema).map((each) => {
    const items = itemsOf(each);
    if (items)
      return describeType(items).includes("|")
        ? `(${describeType(items)})[]`
        : `${describeType(items)}[]`;
    const choices: unknown[] | undefined =
      each.enum ?? ("const" in each ? [each.const] : undefined);
    return (
      each.$ref?.split("/").at(-1) ??
      choices?.map((choice) => JSON.stringify(choice)).join(" | ") ??
      String(each.type ?? "any")
    );
  });
  return [...new Set(names)].join(" | ");
}

function findObject(schema: Schema): Schema | undefined {
  return alternatives(schema)
    .map((each) => (each.properties ? each : itemsOf(each) && findObject(itemsOf(each) ?? {})))
    .find(Boolean);
}

/** A description, whose only markup is `code`. */
export function Described({ text }: { text: string }): ReactNode {
  return text.split("`").map((piece, place) =>
    place % 2 ? (
      <code key={place} className="font-mono text-xs">
        {piece}
      </code>
    ) : (
      piece
    ),
  );
}

/** An object's fields, with those of the objects inside it beneath them. */
export function SchemaFields({
  schema,
  marksRequired,
}: {
  schema: Schema;
  marksRequired?: boolean;
}): ReactNode {
  const { properties, required = [] } = findObject(schema) ?? {};
  if (!properties)
    return (
      <p className="font-mono text-xs">
        {schema.format === "binary" ? "A file" : describeType(schema)}
      </p>
    );
  return (
    <ul className="flex flex-col gap-1 border-l pl-3">
      {Object.entries(properties as Record<string, Schema>).map(([name, field]) => (
        <li key={name} className="wrap-anywhere">
          <span className="font-mono text-xs">
            {name} <span className="text-muted">{describeType(field)}</span>
            {marksRequired && required.includes(name) && (
              <span className="text-warning"> required</span>
            )}
          </span>
          {field.description && (
            <span className="text-muted">
              {" "}
              – <Described text={field.description} />
            </span>
          )}
          {findObject(field) && <SchemaFields schema={field} marksRequired={marksRequired} />}
        </li>
      ))}
    </ul>
  );
}
