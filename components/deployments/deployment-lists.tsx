import { keepPreviousData, useQuery } from "@tanstack/react-query";
import { CircleCheck } from "lucide-react";
import type { ReactNode } from "react";
import { api } from "@/components/api/client";
import { QueryState } from "@/components/api/query-state";
import {
  deploymentsHref,
  type DeploymentsParameters,
  groupOf,
} from "@/components/navigation/deployments-href";
import { Card } from "@/components/ui/card";
import { OffsetPagination } from "@/components/ui/offset-pagination";
import { Section } from "@/components/ui/section";
import { EmptyState } from "@/components/ui/states";
import type { List } from "@/contract/common";
import type { Deployment } from "@/contract/deployments";
import { CauseList } from "./cause-list";
import { deploymentsInputs, PAGE_SIZE, periodOf } from "./deployments-inputs";
import { GroupHeader } from "./group-header";
import { RunTable } from "./run-table";
import type { Filing } from "./use-filing";
import { useRefresh } from "./use-refresh";

export interface ListProps {
  parameters: DeploymentsParameters;
  onChange: (change: Partial<DeploymentsParameters>) => void;
  offer: Filing["offer"];
}

export function Causes({ parameters, onChange, offer }: ListProps): ReactNode {
  const input = deploymentsInputs(parameters).causes;
  const query = useQuery(
    api.deployments.causes.queryOptions({
      input,
      placeholderData: keepPreviousData,
      ...useRefresh(),
    }),
  );
  const kept = { ...parameters, days: periodOf(parameters), from: 0 };
  return (
    <QueryState query={query}>
      {(list) => (
        <>
          {list.total === 0 && <EmptyState icon={CircleCheck} title="Nothing failed" />}
          <CauseList
            causes={list.items}
            hrefOf={(cause) => deploymentsHref({ ...kept, ...groupOf(cause) })}
            actionOf={(cause) => offer(cause, parameters.product)}
          />
          <Pages list={list} parameters={parameters} onChange={onChange} />
        </>
      )}
    </QueryState>
  );
}

export function Runs(props: ListProps): ReactNode {
  const input = deploymentsInputs(props.parameters).runs;
  const query = useQuery(
    api.deployments.list.queryOptions({
      input,
      placeholderData: keepPreviousData,
      ...useRefresh(),
    }),
  );
  return (
    <QueryState query={query}>{(list) => <RunPage {...props} list={list} withCause />}</QueryState>
  );
}

export function Group(props: ListProps): ReactNode {
  const { parameters, offer } = props;
  const inputs = deploymentsInputs(parameters);
  const causes = useQuery(
    api.deployments.causes.queryOptions({ input: inputs.causes, ...useRefresh() }),
  );
  const runs = useQuery(api.deployments.list.queryOptions({ input: inputs.runs, ...useRefresh() }));
  return (
    <QueryState query={causes}>
      {({ items: [cause] }) =>
        cause ? (
          <>
            <GroupHeader
              cause={cause}
              runs={runs.data?.items ?? []}
              action={offer(cause, parameters.product, "primary")}
            />
            <Section title="Runs" count={runs.data?.total}>
              <Card>
                <QueryState query={runs}>
                  {(list) => <RunPage {...props} list={list} withCause={false} />}
                </QueryState>
              </Card>
            </Section>
          </>
        ) : (
          <EmptyState
            icon={CircleCheck}
            title="No such failures here"
            description={
              parameters.bug === null
                ? "A bug may explain them now, or they lie outside this period and these filters."
                : "This bug explains none within this period and these filters."
            }
          />
        )
      }
    </QueryState>
  );
}

function RunPage({
  list,
  withCause,
  parameters,
  onChange,
}: ListProps & { list: List<Deployment>; withCause: boolean }): ReactNode {
  return (
    <>
      <RunTable runs={list.items} withCause={withCause} />
      <Pages list={list} parameters={parameters} onChange={onChange} />
    </>
  );
}

function Pages({
  list,
  parameters,
  onChange,
}: Omit<ListProps, "offer"> & { list: List<unknown> }): ReactNode {
  return (
    <OffsetPagination
      list={list}
      offset={parameters.from}
      pageSize={PAGE_SIZE}
      onMove={(from) => onChange({ from })}
    />
  );
}
