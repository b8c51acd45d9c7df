import { CircleArrowUp, Package } from "lucide-react";
import type { Metadata } from "next";
import { createLoader, parseAsString } from "nuqs/server";
import type { ReactNode } from "react";
import { api } from "@/components/api/client";
import { preload, Preloaded } from "@/components/api/preloaded";
import { buildsHref, upgradeCheckHref } from "@/components/navigation/release-href";
import { ReleaseList } from "@/components/releases/release-list";
import { ReleaseView, StreamView } from "@/components/releases/release-view";
import { ButtonLink } from "@/components/ui/button";
import { PageBody, PageHeader } from "@/components/ui/page";
import { pageContext } from "@/server/access/page-context";
import { orNotFound } from "@/server/platform/or-not-found";
import { wholeList } from "@/server/platform/paging";
import { getRelease } from "@/server/shipping/releases/get-release";
import { getStream } from "@/server/shipping/releases/get-stream";
import { listReleases } from "@/server/shipping/releases/list-releases";

interface Props {
  searchParams: Promise<Record<string, string>>;
}

const loadParameters = createLoader({
  product: parseAsString,
  release: parseAsString,
  stream: parseAsString,
});

export async function generateMetadata({ searchParams }: Props): Promise<Metadata> {
  const { product, release, stream } = await loadParameters(searchParams);
  const name = release || stream;
  return { title: product && name ? `${product} ${name}` : "Releases" };
}

export default async function ReleasesPage({ searchParams }: Props): Promise<ReactNode> {
  const context = await pageContext();
  const { product, release, stream } = await loadParameters(searchParams);
  if (product && release) {
    const input = { product, name: release };
    return (
      <Preloaded
        answers={[
          preload(
            api.releases.get.queryKey({ input }),
            await orNotFound(getRelease(context, input)),
          ),
        ]}
      >
        <ReleaseView {...input} />
      </Preloaded>
    );
  }
  if (product && stream) {
    const input = { product, stream };
    const progress = await orNotFound(getStream(context, input));
    return (
      <Preloaded answers={[preload(api.releases.stream.queryKey({ input }), progress)]}>
        <StreamView {...input} />
      </Preloaded>
    );
  }
  return (
    <Preloaded
      answers={[preload(api.releases.list.queryKey(), wholeList(await listReleases(context)))]}
    >
      <PageHeader
        title="Releases"
        description="What stands between each target release and shipping."
        actions={
          <>
            <ButtonLink href={upgradeCheckHref({})}>
              <CircleArrowUp /> Upgrade check
            </ButtonLink>
            <ButtonLink href={buildsHref({})}>
              <Package /> Builds
            </ButtonLink>
          </>
        }
      />
      <PageBody>
        <ReleaseList />
      </PageBody>
    </Preloaded>
  );
}
