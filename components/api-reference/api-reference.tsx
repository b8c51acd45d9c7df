import type { OpenAPI } from "@orpc/contract";
import type { ReactNode } from "react";
import { Badge } from "@/components/ui/badge";
import { buttonStyles } from "@/components/ui/button";
import { Card } from "@/components/ui/card";
import { Link } from "@/components/ui/link";
import { Section } from "@/components/ui/section";
import type { Tone } from "@/components/ui/tone";
import { Described, type Schema, SchemaFields } from "./schema-fields";

type Route = OpenAPI.OperationObject & { method: string; path: string };

const SHAPES = "Shared shapes";
const METHOD_TONES: Record<string, Tone> = { GET: "info", POST: "success", DELETE: "danger" };

function anchorOf(title: string): string {
  return title.toLowerCase().replaceAll(" ", "-");
}

export function ApiReference({ document }: { document: OpenAPI.Document }): ReactNode {
  const routes = Object.entries(document.paths ?? {}).flatMap(([path, methods]) =>
    Object.entries(methods ?? {}).map(([method, operation]): Route => ({
      ...(operation as OpenAPI.OperationObject),
      method: method.toUpperCase(),
      path,
    })),
  );
  const tags = [...new Set(["Bugs", ...routes.flatMap((route) => route.tags ?? []).sort()])];
  return (
    <>
      <p>
        The routes are under <code className="font-mono">/api/v1</code> and speak JSON. Send an{" "}
        <Link href="/settings/keys" className="link">
          API key
        </Link>{" "}
        as <code className="font-mono">Authorization: Bearer KEY</code>. An error has a{" "}
        <code className="font-mono">code</code> and a <code className="font-mono">message</code>.
      </p>
      <nav aria-label="Sections" className="flex flex-wrap gap-1.5">
        {[...tags, SHAPES].map((title) => (
          <a key={title} href={`#${anchorOf(title)}`} className={buttonStyles({ size: "sm" })}>
            {title}
          </a>
        ))}
      </nav>
      {tags.map((tag) => (
        <Section key={tag} id={anchorOf(tag)} title={tag}>
          <Card className="divide-y">
            {routes
              .filter((route) => route.tags?.includes(tag))
              .map((route) => (
                <Entry
                  key={route.operationId}
                  method={route.method}
                  name={route.path}
                  summary={route.summary}
                >
                  <RouteDetails route={route} />
                </Entry>
              ))}
          </Card>
        </Section>
      ))}
      <Section id={anchorOf(SHAPES)} title={SHAPES}>
        <Card className="divide-y">
          {Object.entries(document.components?.schemas ?? {}).map(([name, schema]) => (
            <Entry key={name} name={name}>
              <SchemaFields schema={schema as Schema} />
            </Entry>
          ))}
        </Card>
      </Section>
    </>
  );
}

function Entry({
  method,
  name,
  summary,
  children,
}: {
  method?: string;
  name: string;
  summary?: string;
  children: ReactNode;
}): ReactNode {
  return (
    <details>
      <summary className="hover:bg-subtle marker:text-faint cursor-pointer px-3 py-2 wrap-anywhere">
        {method && (
          <Badge
            tone={METHOD_TONES[method] ?? "warning"}
            className="ml-1 w-15 justify-center font-mono"
          >
            {method}
          </Badge>
        )}{" "}
        <span className="mr-2 ml-1 font-mono text-xs font-medium">{name}</span>{" "}
        <span className="text-muted max-sm:block">{summary}</span>
      </summary>
      <div className="flex flex-col gap-2 px-7 pt-1 pb-4">{children}</div>
    </details>
  );
}

function RouteDetails({ route }: { route: Route }): ReactNode {
  const parameters = (route.parameters ?? []) as OpenAPI.ParameterObject[];
  const schemaOf = (holder?: object): Schema | undefined =>
    Object.values((holder as OpenAPI.ResponseObject | undefined)?.content ?? {})[0]?.schema as
      Schema | undefined;
  const inAddress = {
    properties: Object.fromEntries(parameters.map(({ name, schema }) => [name, schema])),
    required: parameters.filter(({ required }) => required).map(({ name }) => name),
  } as Schema;
  const parts = {
    "In the address": parameters.length > 0 ? inAddress : undefined,
    Body: schemaOf(route.requestBody),
    Answer: schemaOf(route.responses?.["200"]),
  };
  return (
    <>
      {route.description && (
        <p>
          <Described text={route.description} />
        </p>
      )}
      {Object.entries(parts).map(
        ([title, schema]) =>
          schema && (
            <div key={title}>
              <h3 className="mb-1 font-medium">{title}</h3>
              <SchemaFields schema={schema} marksRequired={title !== "Answer"} />
            </div>
          ),
      )}
    </>
  );
}
