ALTER TABLE "Person" ADD COLUMN "formerKey" TEXT;

CREATE UNIQUE INDEX "Person_formerKey_key" ON "Person"("formerKey");
