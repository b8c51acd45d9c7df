DROP INDEX "Bug_reporterId_idx";

CREATE INDEX "Bug_reporterId_status_idx" ON "Bug"("reporterId", "status");

DROP INDEX "Bug_updatedAt_idx";

CREATE INDEX "Bug_updatedAt_id_idx" ON "Bug"("updatedAt", "id");
