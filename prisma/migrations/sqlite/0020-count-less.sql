DROP INDEX "Bug_reporterId_idx";

CREATE INDEX "Bug_reporterId_status_idx" ON "Bug"("reporterId", "status");
