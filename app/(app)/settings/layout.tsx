import type { ReactNode } from "react";
import { SettingsTabs } from "@/components/settings/settings-tabs";
import { PageBody, PageHeader } from "@/components/ui/page";

export default function SettingsLayout({ children }: { children: ReactNode }): ReactNode {
  return (
    <>
      <PageHeader title="Settings" />
      <PageBody className="max-w-4xl gap-8 pt-2 md:pt-3">
        <SettingsTabs />
        {children}
      </PageBody>
    </>
  );
}
