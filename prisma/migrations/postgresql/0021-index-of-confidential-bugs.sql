-- So that the bugs that someone may see are counted by taking away those that they may not.
CREATE INDEX "Bug_confidential_idx" ON "Bug"("reporterId", "confidential") WHERE "confidential";
