import { useMutation } from "@tanstack/react-query";
import { Archive, ArchiveRestore, CircleArrowUp, Pencil } from "lucide-react";
import { type ReactNode, useState } from "react";
import { api } from "@/components/api/client";
import { toastError } from "@/components/api/errors";
import { upgradeCheckHref } from "@/components/navigation/release-href";
import { useViewer } from "@/components/people/viewer";
import { Button, ButtonLink } from "@/components/ui/button";
import type { ClusterInDetail } from "@/contract/clusters";
import { isStaff } from "@/domain/permissions/permissions";
import { ClusterDialog } from "./cluster-dialog";

export function ClusterActions({ cluster }: { cluster: ClusterInDetail }): ReactNode {
  const { name, product, version, platform, remedy, retiredAt } = cluster;
  const canManage = isStaff(useViewer());
  const [isEditing, setIsEditing] = useState(false);
  const retire = useMutation(
    api.clusters.edit.mutationOptions({
      meta: { toasts: true },
      onError: toastError,
    }),
  );
  return (
    <>
      {product && version && !retiredAt && (
        <ButtonLink
          variant={remedy ? "primary" : undefined}
          href={upgradeCheckHref({
            product,
            from: version,
            to: remedy?.version,
            platform: platform ?? undefined,
            cluster: name,
          })}
        >
          <CircleArrowUp /> Upgrade check
        </ButtonLink>
      )}
      {canManage && !retiredAt && (
        <Button onClick={() => setIsEditing(true)}>
          <Pencil /> Edit
        </Button>
      )}
      {canManage && (
        <Button
          variant={retiredAt ? undefined : "ghost"}
          loading={retire.isPending}
          onClick={() => retire.mutate({ name, retired: !retiredAt })}
        >
          {retiredAt ? <ArchiveRestore /> : <Archive />} {retiredAt ? "Bring back" : "Retire"}
        </Button>
      )}
      {isEditing && <ClusterDialog cluster={cluster} onClose={() => setIsEditing(false)} />}
    </>
  );
}
