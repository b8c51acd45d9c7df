CREATE TABLE "Account" (
    "id" TEXT NOT NULL,
    "personId" INTEGER NOT NULL,
    "email" TEXT NOT NULL,
    "role" TEXT NOT NULL,
    "active" BOOLEAN NOT NULL DEFAULT true,
    "passwordHash" TEXT,
    "oidcIdentity" TEXT,
    "createdAt" TIMESTAMP(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,
    "lastSignInAt" TIMESTAMP(3),

    CONSTRAINT "Account_pkey" PRIMARY KEY ("id")
);

CREATE TABLE "Session" (
    "id" TEXT NOT NULL,
    "tokenHash" TEXT NOT NULL,
    "accountId" TEXT NOT NULL,
    "device" TEXT NOT NULL,
    "address" TEXT NOT NULL,
    "createdAt" TIMESTAMP(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,
    "lastUsedAt" TIMESTAMP(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,

    CONSTRAINT "Session_pkey" PRIMARY KEY ("id")
);

CREATE TABLE "ApiKey" (
    "id" TEXT NOT NULL,
    "tokenHash" TEXT NOT NULL,
    "accountId" TEXT NOT NULL,
    "name" TEXT NOT NULL,
    "ending" TEXT NOT NULL,
    "createdAt" TIMESTAMP(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,
    "lastUsedAt" TIMESTAMP(3),

    CONSTRAINT "ApiKey_pkey" PRIMARY KEY ("id")
);

CREATE TABLE "PasswordLink" (
    "accountId" TEXT NOT NULL,
    "tokenHash" TEXT NOT NULL,
    "expiresAt" TIMESTAMP(3) NOT NULL,

    CONSTRAINT "PasswordLink_pkey" PRIMARY KEY ("accountId")
);

CREATE TABLE "SignInCounter" (
    "key" TEXT NOT NULL,
    "tries" INTEGER NOT NULL,
    "resetsAt" TIMESTAMP(3) NOT NULL,

    CONSTRAINT "SignInCounter_pkey" PRIMARY KEY ("key")
);

CREATE TABLE "IdempotentWrite" (
    "keyHash" TEXT NOT NULL,
    "requestHash" TEXT NOT NULL,
    "answer" TEXT,
    "createdAt" TIMESTAMP(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,

    CONSTRAINT "IdempotentWrite_pkey" PRIMARY KEY ("keyHash")
);

CREATE TABLE "Advisory" (
    "id" SERIAL NOT NULL,
    "name" TEXT NOT NULL,
    "kind" TEXT NOT NULL DEFAULT 'bugfix',
    "state" TEXT NOT NULL DEFAULT 'draft',
    "synopsis" TEXT,
    "url" TEXT,
    "productId" INTEGER,
    "release" TEXT,
    "sample" BOOLEAN NOT NULL DEFAULT false,
    "createdAt" TIMESTAMP(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,
    "shippedAt" TIMESTAMP(3),

    CONSTRAINT "Advisory_pkey" PRIMARY KEY ("id")
);

CREATE TABLE "AdvisoryBug" (
    "advisoryId" INTEGER NOT NULL,
    "bugId" INTEGER NOT NULL,

    CONSTRAINT "AdvisoryBug_pkey" PRIMARY KEY ("bugId","advisoryId")
);

CREATE TABLE "Attachment" (
    "id" SERIAL NOT NULL,
    "bugId" INTEGER NOT NULL,
    "authorId" INTEGER NOT NULL,
    "name" TEXT NOT NULL,
    "description" TEXT,
    "contentType" TEXT NOT NULL,
    "size" INTEGER NOT NULL,
    "private" BOOLEAN NOT NULL DEFAULT false,
    "checked" BOOLEAN NOT NULL,
    "sourceKey" TEXT,
    "createdAt" TIMESTAMP(3) NOT NULL,

    CONSTRAINT "Attachment_pkey" PRIMARY KEY ("id")
);

CREATE TABLE "StoredFile" (
    "id" SERIAL NOT NULL,
    "attachmentId" INTEGER,
    "lineCount" INTEGER NOT NULL DEFAULT 0,
    "errorLines" TEXT NOT NULL DEFAULT '',
    "createdAt" TIMESTAMP(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,

    CONSTRAINT "StoredFile_pkey" PRIMARY KEY ("id")
);

CREATE TABLE "FileChunk" (
    "fileId" INTEGER NOT NULL,
    "position" INTEGER NOT NULL,
    "firstLine" INTEGER NOT NULL,
    "data" BYTEA NOT NULL,

    CONSTRAINT "FileChunk_pkey" PRIMARY KEY ("fileId","position")
);

CREATE TABLE "Setting" (
    "key" TEXT NOT NULL,
    "value" TEXT NOT NULL,

    CONSTRAINT "Setting_pkey" PRIMARY KEY ("key")
);

CREATE TABLE "Bug" (
    "id" INTEGER NOT NULL,
    "revision" INTEGER NOT NULL DEFAULT 1,
    "summary" TEXT NOT NULL,
    "productId" INTEGER NOT NULL,
    "componentId" INTEGER NOT NULL,
    "version" TEXT,
    "targetRelease" TEXT,
    "fixedIn" TEXT,
    "status" TEXT NOT NULL DEFAULT 'NEW',
    "resolution" TEXT,
    "severity" TEXT NOT NULL DEFAULT 'unspecified',
    "priority" TEXT NOT NULL DEFAULT 'unspecified',
    "blocker" TEXT,
    "reporterId" INTEGER NOT NULL,
    "assigneeId" INTEGER,
    "qaContactId" INTEGER,
    "confidential" BOOLEAN NOT NULL DEFAULT false,
    "failedQa" BOOLEAN NOT NULL DEFAULT false,
    "regressionAt" TIMESTAMP(3),
    "sample" BOOLEAN NOT NULL DEFAULT false,
    "createdAt" TIMESTAMP(3) NOT NULL,
    "updatedAt" TIMESTAMP(3) NOT NULL,
    "readyAt" TIMESTAMP(3),
    "verifiedAt" TIMESTAMP(3),
    "closedAt" TIMESTAMP(3),

    CONSTRAINT "Bug_pkey" PRIMARY KEY ("id")
);

CREATE TABLE "Report" (
    "bugId" INTEGER NOT NULL,
    "description" TEXT,
    "environment" TEXT,
    "reproducibility" TEXT,
    "steps" JSONB NOT NULL,
    "actual" TEXT,
    "expected" TEXT,
    "additionalInfo" TEXT,
    "workaround" TEXT,
    "releaseNote" TEXT,

    CONSTRAINT "Report_pkey" PRIMARY KEY ("bugId")
);

CREATE TABLE "Counter" (
    "name" TEXT NOT NULL,
    "value" INTEGER NOT NULL,

    CONSTRAINT "Counter_pkey" PRIMARY KEY ("name")
);

CREATE TABLE "Relation" (
    "id" SERIAL NOT NULL,
    "kind" TEXT NOT NULL,
    "fromId" INTEGER,
    "toId" INTEGER,
    "tracker" TEXT,
    "fromSourceId" TEXT,
    "toSourceId" TEXT,

    CONSTRAINT "Relation_pkey" PRIMARY KEY ("id")
);

CREATE TABLE "Link" (
    "id" SERIAL NOT NULL,
    "bugId" INTEGER NOT NULL,
    "url" TEXT NOT NULL,

    CONSTRAINT "Link_pkey" PRIMARY KEY ("id")
);

CREATE TABLE "Keyword" (
    "bugId" INTEGER NOT NULL,
    "name" TEXT NOT NULL,

    CONSTRAINT "Keyword_pkey" PRIMARY KEY ("bugId","name")
);

CREATE TABLE "Watcher" (
    "bugId" INTEGER NOT NULL,
    "personId" INTEGER NOT NULL,

    CONSTRAINT "Watcher_pkey" PRIMARY KEY ("bugId","personId")
);

CREATE TABLE "Needinfo" (
    "bugId" INTEGER NOT NULL,
    "personId" INTEGER NOT NULL,
    "askedById" INTEGER NOT NULL,
    "askedAt" TIMESTAMP(3) NOT NULL,

    CONSTRAINT "Needinfo_pkey" PRIMARY KEY ("bugId","personId")
);

CREATE TABLE "Source" (
    "bugId" INTEGER NOT NULL,
    "tracker" TEXT NOT NULL,
    "sourceId" TEXT NOT NULL,
    "url" TEXT,
    "original" TEXT,
    "lastValues" JSONB NOT NULL,
    "extra" JSONB NOT NULL,
    "importedAt" TIMESTAMP(3) NOT NULL,

    CONSTRAINT "Source_pkey" PRIMARY KEY ("bugId")
);

CREATE TABLE "AwaitedBug" (
    "tracker" TEXT NOT NULL,
    "sourceId" TEXT NOT NULL,
    "advisoryId" INTEGER NOT NULL,

    CONSTRAINT "AwaitedBug_pkey" PRIMARY KEY ("tracker","sourceId","advisoryId")
);

CREATE TABLE "ImportRun" (
    "id" SERIAL NOT NULL,
    "state" TEXT NOT NULL,
    "step" INTEGER NOT NULL DEFAULT 0,
    "byId" INTEGER NOT NULL,
    "options" JSONB NOT NULL,
    "preview" JSONB,
    "report" JSONB,
    "error" TEXT,
    "progress" INTEGER NOT NULL DEFAULT 0,
    "createdAt" TIMESTAMP(3) NOT NULL,
    "updatedAt" TIMESTAMP(3) NOT NULL,

    CONSTRAINT "ImportRun_pkey" PRIMARY KEY ("id")
);

CREATE TABLE "ImportUpload" (
    "id" SERIAL NOT NULL,
    "runId" INTEGER NOT NULL,
    "name" TEXT NOT NULL,
    "size" DOUBLE PRECISION NOT NULL,

    CONSTRAINT "ImportUpload_pkey" PRIMARY KEY ("id")
);

CREATE TABLE "ImportChunk" (
    "uploadId" INTEGER NOT NULL,
    "position" INTEGER NOT NULL,
    "data" BYTEA NOT NULL,

    CONSTRAINT "ImportChunk_pkey" PRIMARY KEY ("uploadId","position")
);

CREATE TABLE "Job" (
    "id" SERIAL NOT NULL,
    "kind" TEXT NOT NULL,
    "payload" JSONB NOT NULL,
    "attempts" INTEGER NOT NULL DEFAULT 0,
    "runAt" TIMESTAMP(3) NOT NULL,
    "lastError" TEXT,
    "failedAt" TIMESTAMP(3),
    "createdAt" TIMESTAMP(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,

    CONSTRAINT "Job_pkey" PRIMARY KEY ("id")
);

CREATE TABLE "Notification" (
    "id" SERIAL NOT NULL,
    "personId" INTEGER NOT NULL,
    "bugId" INTEGER NOT NULL,
    "byId" INTEGER,
    "reason" TEXT NOT NULL,
    "filed" BOOLEAN NOT NULL DEFAULT false,
    "revision" INTEGER,
    "commentId" INTEGER,
    "createdAt" TIMESTAMP(3) NOT NULL,
    "readAt" TIMESTAMP(3),

    CONSTRAINT "Notification_pkey" PRIMARY KEY ("id")
);

CREATE TABLE "NotificationPreference" (
    "personId" INTEGER NOT NULL,
    "reason" TEXT NOT NULL,
    "inbox" BOOLEAN NOT NULL,
    "mail" BOOLEAN NOT NULL,

    CONSTRAINT "NotificationPreference_pkey" PRIMARY KEY ("personId","reason")
);

CREATE TABLE "Announcement" (
    "eventId" TEXT NOT NULL,
    "at" TIMESTAMP(3) NOT NULL,

    CONSTRAINT "Announcement_pkey" PRIMARY KEY ("eventId")
);

CREATE TABLE "Webhook" (
    "id" SERIAL NOT NULL,
    "name" TEXT NOT NULL,
    "url" TEXT NOT NULL,
    "sealedSecret" TEXT NOT NULL,
    "active" BOOLEAN NOT NULL DEFAULT true,
    "includeConfidential" BOOLEAN NOT NULL DEFAULT false,
    "createdAt" TIMESTAMP(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,
    "lastAttemptAt" TIMESTAMP(3),
    "lastError" TEXT,

    CONSTRAINT "Webhook_pkey" PRIMARY KEY ("id")
);

CREATE TABLE "Person" (
    "id" SERIAL NOT NULL,
    "key" TEXT NOT NULL,
    "name" TEXT NOT NULL,
    "email" TEXT,
    "sample" BOOLEAN NOT NULL DEFAULT false,

    CONSTRAINT "Person_pkey" PRIMARY KEY ("id")
);

CREATE TABLE "Product" (
    "id" SERIAL NOT NULL,
    "name" TEXT NOT NULL,
    "description" TEXT,
    "allowSelfVerification" BOOLEAN NOT NULL DEFAULT true,
    "sample" BOOLEAN NOT NULL DEFAULT false,

    CONSTRAINT "Product_pkey" PRIMARY KEY ("id")
);

CREATE TABLE "Component" (
    "id" SERIAL NOT NULL,
    "productId" INTEGER NOT NULL,
    "name" TEXT NOT NULL,
    "defaultAssigneeId" INTEGER,
    "defaultQaContactId" INTEGER,

    CONSTRAINT "Component_pkey" PRIMARY KEY ("id")
);

CREATE TABLE "SearchPage" (
    "bugId" INTEGER NOT NULL,
    "number" INTEGER NOT NULL,
    "privateTo" INTEGER,
    "sources" TEXT NOT NULL,
    "tokens" TEXT NOT NULL,

    CONSTRAINT "SearchPage_pkey" PRIMARY KEY ("bugId","number")
);

CREATE TABLE "SearchProfile" (
    "bugId" INTEGER NOT NULL,
    "terms" TEXT NOT NULL,

    CONSTRAINT "SearchProfile_pkey" PRIMARY KEY ("bugId")
);

CREATE TABLE "SearchTerm" (
    "term" TEXT NOT NULL,
    "reports" INTEGER NOT NULL,

    CONSTRAINT "SearchTerm_pkey" PRIMARY KEY ("term")
);

CREATE TABLE "SavedSearch" (
    "id" SERIAL NOT NULL,
    "ownerId" INTEGER NOT NULL,
    "name" TEXT NOT NULL,
    "query" TEXT NOT NULL,
    "sort" TEXT,
    "columns" TEXT,
    "shared" BOOLEAN NOT NULL DEFAULT false,

    CONSTRAINT "SavedSearch_pkey" PRIMARY KEY ("id")
);

CREATE TABLE "Dismissal" (
    "firstId" INTEGER NOT NULL,
    "secondId" INTEGER NOT NULL,

    CONSTRAINT "Dismissal_pkey" PRIMARY KEY ("firstId","secondId")
);

CREATE TABLE "Signature" (
    "id" SERIAL NOT NULL,
    "hash" TEXT NOT NULL,
    "template" TEXT NOT NULL,
    "algorithm" INTEGER NOT NULL,
    "muted" BOOLEAN NOT NULL DEFAULT false,
    "pattern" TEXT,
    "mergedIntoId" INTEGER,
    "tiesBeforeMerge" JSONB,
    "createdAt" TIMESTAMP(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,

    CONSTRAINT "Signature_pkey" PRIMARY KEY ("id")
);

CREATE TABLE "SignatureHash" (
    "hash" TEXT NOT NULL,
    "algorithm" INTEGER NOT NULL,
    "signatureId" INTEGER NOT NULL,

    CONSTRAINT "SignatureHash_pkey" PRIMARY KEY ("hash","algorithm")
);

CREATE TABLE "Occurrence" (
    "id" SERIAL NOT NULL,
    "signatureId" INTEGER NOT NULL,
    "originId" INTEGER NOT NULL,
    "bugId" INTEGER NOT NULL,
    "kind" TEXT NOT NULL,
    "sourceId" INTEGER NOT NULL,
    "privateTo" INTEGER,
    "sample" TEXT NOT NULL,

    CONSTRAINT "Occurrence_pkey" PRIMARY KEY ("id")
);

CREATE TABLE "BugSignature" (
    "bugId" INTEGER NOT NULL,
    "signatureId" INTEGER NOT NULL,
    "role" TEXT NOT NULL,
    "curated" BOOLEAN NOT NULL DEFAULT false,
    "removed" BOOLEAN NOT NULL DEFAULT false,

    CONSTRAINT "BugSignature_pkey" PRIMARY KEY ("bugId","signatureId")
);

CREATE TABLE "Sighting" (
    "id" SERIAL NOT NULL,
    "signatureId" INTEGER NOT NULL,
    "originId" INTEGER NOT NULL,
    "source" TEXT NOT NULL,
    "alertKey" TEXT,
    "product" TEXT,
    "version" TEXT,
    "cluster" TEXT,
    "excerpt" TEXT NOT NULL,
    "count" INTEGER NOT NULL,
    "at" TIMESTAMP(3) NOT NULL,
    "day" INTEGER NOT NULL,
    "endedAt" TIMESTAMP(3),
    "sample" BOOLEAN NOT NULL DEFAULT false,

    CONSTRAINT "Sighting_pkey" PRIMARY KEY ("id")
);

CREATE TABLE "Comment" (
    "id" SERIAL NOT NULL,
    "bugId" INTEGER NOT NULL,
    "number" INTEGER NOT NULL,
    "authorId" INTEGER NOT NULL,
    "text" TEXT NOT NULL,
    "private" BOOLEAN NOT NULL DEFAULT false,
    "sourceKey" TEXT,
    "createdAt" TIMESTAMP(3) NOT NULL,
    "editedAt" TIMESTAMP(3),

    CONSTRAINT "Comment_pkey" PRIMARY KEY ("id")
);

CREATE TABLE "CommentEdit" (
    "id" SERIAL NOT NULL,
    "commentId" INTEGER NOT NULL,
    "text" TEXT NOT NULL,
    "byId" INTEGER NOT NULL,
    "at" TIMESTAMP(3) NOT NULL,

    CONSTRAINT "CommentEdit_pkey" PRIMARY KEY ("id")
);

CREATE TABLE "History" (
    "id" SERIAL NOT NULL,
    "bugId" INTEGER NOT NULL,
    "revision" INTEGER NOT NULL,
    "field" TEXT NOT NULL,
    "from" TEXT,
    "to" TEXT,
    "private" BOOLEAN NOT NULL DEFAULT false,
    "byId" INTEGER NOT NULL,
    "at" TIMESTAMP(3) NOT NULL,

    CONSTRAINT "History_pkey" PRIMARY KEY ("id")
);

CREATE TABLE "Verification" (
    "id" SERIAL NOT NULL,
    "bugId" INTEGER NOT NULL,
    "kind" TEXT NOT NULL,
    "result" TEXT NOT NULL,
    "build" TEXT,
    "environment" TEXT,
    "steps" JSONB NOT NULL,
    "notes" TEXT,
    "log" TEXT,
    "overrideReason" TEXT,
    "selfVerified" BOOLEAN NOT NULL DEFAULT false,
    "byId" INTEGER NOT NULL,
    "at" TIMESTAMP(3) NOT NULL,

    CONSTRAINT "Verification_pkey" PRIMARY KEY ("id")
);

CREATE UNIQUE INDEX "Account_personId_key" ON "Account"("personId");

CREATE UNIQUE INDEX "Account_email_key" ON "Account"("email");

CREATE UNIQUE INDEX "Account_oidcIdentity_key" ON "Account"("oidcIdentity");

CREATE UNIQUE INDEX "Session_tokenHash_key" ON "Session"("tokenHash");

CREATE INDEX "Session_accountId_idx" ON "Session"("accountId");

CREATE UNIQUE INDEX "ApiKey_tokenHash_key" ON "ApiKey"("tokenHash");

CREATE INDEX "ApiKey_accountId_idx" ON "ApiKey"("accountId");

CREATE UNIQUE INDEX "PasswordLink_tokenHash_key" ON "PasswordLink"("tokenHash");

CREATE INDEX "SignInCounter_resetsAt_idx" ON "SignInCounter"("resetsAt");

CREATE INDEX "IdempotentWrite_createdAt_idx" ON "IdempotentWrite"("createdAt");

CREATE UNIQUE INDEX "Advisory_name_key" ON "Advisory"("name");

CREATE INDEX "AdvisoryBug_advisoryId_idx" ON "AdvisoryBug"("advisoryId");

CREATE INDEX "Attachment_bugId_idx" ON "Attachment"("bugId");

CREATE UNIQUE INDEX "StoredFile_attachmentId_key" ON "StoredFile"("attachmentId");

CREATE INDEX "FileChunk_fileId_firstLine_position_idx" ON "FileChunk"("fileId", "firstLine", "position");

CREATE INDEX "Bug_status_componentId_severity_confidential_reporterId_idx" ON "Bug"("status", "componentId", "severity", "confidential", "reporterId");

CREATE INDEX "Bug_componentId_status_idx" ON "Bug"("componentId", "status");

CREATE INDEX "Bug_productId_targetRelease_status_blocker_idx" ON "Bug"("productId", "targetRelease", "status", "blocker");

CREATE INDEX "Bug_assigneeId_status_idx" ON "Bug"("assigneeId", "status");

CREATE INDEX "Bug_qaContactId_status_idx" ON "Bug"("qaContactId", "status");

CREATE INDEX "Bug_reporterId_idx" ON "Bug"("reporterId");

CREATE INDEX "Bug_createdAt_idx" ON "Bug"("createdAt");

CREATE INDEX "Bug_updatedAt_idx" ON "Bug"("updatedAt");

CREATE INDEX "Bug_closedAt_idx" ON "Bug"("closedAt");

CREATE INDEX "Bug_verifiedAt_idx" ON "Bug"("verifiedAt");

CREATE INDEX "Bug_regressionAt_idx" ON "Bug"("regressionAt");

CREATE INDEX "Relation_toId_idx" ON "Relation"("toId");

CREATE INDEX "Relation_tracker_fromSourceId_idx" ON "Relation"("tracker", "fromSourceId");

CREATE INDEX "Relation_tracker_toSourceId_idx" ON "Relation"("tracker", "toSourceId");

CREATE UNIQUE INDEX "Relation_fromId_kind_toId_key" ON "Relation"("fromId", "kind", "toId");

CREATE UNIQUE INDEX "Link_bugId_url_key" ON "Link"("bugId", "url");

CREATE INDEX "Keyword_name_idx" ON "Keyword"("name");

CREATE INDEX "Watcher_personId_idx" ON "Watcher"("personId");

CREATE INDEX "Needinfo_personId_idx" ON "Needinfo"("personId");

CREATE UNIQUE INDEX "Source_tracker_sourceId_key" ON "Source"("tracker", "sourceId");

CREATE INDEX "ImportUpload_runId_idx" ON "ImportUpload"("runId");

CREATE INDEX "Job_failedAt_runAt_idx" ON "Job"("failedAt", "runAt");

CREATE INDEX "Notification_personId_readAt_idx" ON "Notification"("personId", "readAt");

CREATE INDEX "Notification_bugId_idx" ON "Notification"("bugId");

CREATE INDEX "Announcement_at_idx" ON "Announcement"("at");

CREATE UNIQUE INDEX "Person_key_key" ON "Person"("key");

CREATE UNIQUE INDEX "Product_name_key" ON "Product"("name");

CREATE UNIQUE INDEX "Component_productId_name_key" ON "Component"("productId", "name");

CREATE UNIQUE INDEX "SavedSearch_ownerId_name_key" ON "SavedSearch"("ownerId", "name");

CREATE INDEX "Dismissal_secondId_idx" ON "Dismissal"("secondId");

CREATE UNIQUE INDEX "Signature_hash_key" ON "Signature"("hash");

CREATE INDEX "Signature_mergedIntoId_idx" ON "Signature"("mergedIntoId");

CREATE INDEX "Signature_pattern_idx" ON "Signature"("pattern");

CREATE INDEX "SignatureHash_signatureId_idx" ON "SignatureHash"("signatureId");

CREATE INDEX "Occurrence_bugId_idx" ON "Occurrence"("bugId");

CREATE INDEX "Occurrence_signatureId_bugId_privateTo_idx" ON "Occurrence"("signatureId", "bugId", "privateTo");

CREATE INDEX "BugSignature_signatureId_removed_role_bugId_idx" ON "BugSignature"("signatureId", "removed", "role", "bugId");

CREATE UNIQUE INDEX "Sighting_alertKey_key" ON "Sighting"("alertKey");

CREATE INDEX "Sighting_signatureId_at_idx" ON "Sighting"("signatureId", "at");

CREATE INDEX "Sighting_at_idx" ON "Sighting"("at");

CREATE INDEX "Comment_createdAt_idx" ON "Comment"("createdAt");

CREATE UNIQUE INDEX "Comment_bugId_number_key" ON "Comment"("bugId", "number");

CREATE INDEX "CommentEdit_commentId_idx" ON "CommentEdit"("commentId");

CREATE INDEX "History_bugId_revision_idx" ON "History"("bugId", "revision");

CREATE INDEX "History_field_at_idx" ON "History"("field", "at");

CREATE INDEX "Verification_bugId_idx" ON "Verification"("bugId");

CREATE INDEX "Verification_at_result_bugId_idx" ON "Verification"("at", "result", "bugId");

ALTER TABLE "Account" ADD CONSTRAINT "Account_personId_fkey" FOREIGN KEY ("personId") REFERENCES "Person"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

ALTER TABLE "Session" ADD CONSTRAINT "Session_accountId_fkey" FOREIGN KEY ("accountId") REFERENCES "Account"("id") ON DELETE CASCADE ON UPDATE CASCADE;

ALTER TABLE "ApiKey" ADD CONSTRAINT "ApiKey_accountId_fkey" FOREIGN KEY ("accountId") REFERENCES "Account"("id") ON DELETE CASCADE ON UPDATE CASCADE;

ALTER TABLE "PasswordLink" ADD CONSTRAINT "PasswordLink_accountId_fkey" FOREIGN KEY ("accountId") REFERENCES "Account"("id") ON DELETE CASCADE ON UPDATE CASCADE;

ALTER TABLE "Advisory" ADD CONSTRAINT "Advisory_productId_fkey" FOREIGN KEY ("productId") REFERENCES "Product"("id") ON DELETE SET NULL ON UPDATE CASCADE;

ALTER TABLE "AdvisoryBug" ADD CONSTRAINT "AdvisoryBug_advisoryId_fkey" FOREIGN KEY ("advisoryId") REFERENCES "Advisory"("id") ON DELETE CASCADE ON UPDATE CASCADE;

ALTER TABLE "AdvisoryBug" ADD CONSTRAINT "AdvisoryBug_bugId_fkey" FOREIGN KEY ("bugId") REFERENCES "Bug"("id") ON DELETE CASCADE ON UPDATE CASCADE;

ALTER TABLE "Attachment" ADD CONSTRAINT "Attachment_bugId_fkey" FOREIGN KEY ("bugId") REFERENCES "Bug"("id") ON DELETE CASCADE ON UPDATE CASCADE;

ALTER TABLE "Attachment" ADD CONSTRAINT "Attachment_authorId_fkey" FOREIGN KEY ("authorId") REFERENCES "Person"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

ALTER TABLE "StoredFile" ADD CONSTRAINT "StoredFile_attachmentId_fkey" FOREIGN KEY ("attachmentId") REFERENCES "Attachment"("id") ON DELETE CASCADE ON UPDATE CASCADE;

ALTER TABLE "FileChunk" ADD CONSTRAINT "FileChunk_fileId_fkey" FOREIGN KEY ("fileId") REFERENCES "StoredFile"("id") ON DELETE CASCADE ON UPDATE CASCADE;

ALTER TABLE "Bug" ADD CONSTRAINT "Bug_productId_fkey" FOREIGN KEY ("productId") REFERENCES "Product"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

ALTER TABLE "Bug" ADD CONSTRAINT "Bug_componentId_fkey" FOREIGN KEY ("componentId") REFERENCES "Component"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

ALTER TABLE "Bug" ADD CONSTRAINT "Bug_reporterId_fkey" FOREIGN KEY ("reporterId") REFERENCES "Person"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

ALTER TABLE "Bug" ADD CONSTRAINT "Bug_assigneeId_fkey" FOREIGN KEY ("assigneeId") REFERENCES "Person"("id") ON DELETE SET NULL ON UPDATE CASCADE;

ALTER TABLE "Bug" ADD CONSTRAINT "Bug_qaContactId_fkey" FOREIGN KEY ("qaContactId") REFERENCES "Person"("id") ON DELETE SET NULL ON UPDATE CASCADE;

ALTER TABLE "Report" ADD CONSTRAINT "Report_bugId_fkey" FOREIGN KEY ("bugId") REFERENCES "Bug"("id") ON DELETE CASCADE ON UPDATE CASCADE;

ALTER TABLE "Relation" ADD CONSTRAINT "Relation_fromId_fkey" FOREIGN KEY ("fromId") REFERENCES "Bug"("id") ON DELETE CASCADE ON UPDATE CASCADE;

ALTER TABLE "Relation" ADD CONSTRAINT "Relation_toId_fkey" FOREIGN KEY ("toId") REFERENCES "Bug"("id") ON DELETE CASCADE ON UPDATE CASCADE;

ALTER TABLE "Link" ADD CONSTRAINT "Link_bugId_fkey" FOREIGN KEY ("bugId") REFERENCES "Bug"("id") ON DELETE CASCADE ON UPDATE CASCADE;

ALTER TABLE "Keyword" ADD CONSTRAINT "Keyword_bugId_fkey" FOREIGN KEY ("bugId") REFERENCES "Bug"("id") ON DELETE CASCADE ON UPDATE CASCADE;

ALTER TABLE "Watcher" ADD CONSTRAINT "Watcher_bugId_fkey" FOREIGN KEY ("bugId") REFERENCES "Bug"("id") ON DELETE CASCADE ON UPDATE CASCADE;

ALTER TABLE "Watcher" ADD CONSTRAINT "Watcher_personId_fkey" FOREIGN KEY ("personId") REFERENCES "Person"("id") ON DELETE CASCADE ON UPDATE CASCADE;

ALTER TABLE "Needinfo" ADD CONSTRAINT "Needinfo_bugId_fkey" FOREIGN KEY ("bugId") REFERENCES "Bug"("id") ON DELETE CASCADE ON UPDATE CASCADE;

ALTER TABLE "Needinfo" ADD CONSTRAINT "Needinfo_personId_fkey" FOREIGN KEY ("personId") REFERENCES "Person"("id") ON DELETE CASCADE ON UPDATE CASCADE;

ALTER TABLE "Needinfo" ADD CONSTRAINT "Needinfo_askedById_fkey" FOREIGN KEY ("askedById") REFERENCES "Person"("id") ON DELETE CASCADE ON UPDATE CASCADE;

ALTER TABLE "Source" ADD CONSTRAINT "Source_bugId_fkey" FOREIGN KEY ("bugId") REFERENCES "Bug"("id") ON DELETE CASCADE ON UPDATE CASCADE;

ALTER TABLE "ImportUpload" ADD CONSTRAINT "ImportUpload_runId_fkey" FOREIGN KEY ("runId") REFERENCES "ImportRun"("id") ON DELETE CASCADE ON UPDATE CASCADE;

ALTER TABLE "ImportChunk" ADD CONSTRAINT "ImportChunk_uploadId_fkey" FOREIGN KEY ("uploadId") REFERENCES "ImportUpload"("id") ON DELETE CASCADE ON UPDATE CASCADE;

ALTER TABLE "Notification" ADD CONSTRAINT "Notification_personId_fkey" FOREIGN KEY ("personId") REFERENCES "Person"("id") ON DELETE CASCADE ON UPDATE CASCADE;

ALTER TABLE "Notification" ADD CONSTRAINT "Notification_byId_fkey" FOREIGN KEY ("byId") REFERENCES "Person"("id") ON DELETE SET NULL ON UPDATE CASCADE;

ALTER TABLE "Notification" ADD CONSTRAINT "Notification_bugId_fkey" FOREIGN KEY ("bugId") REFERENCES "Bug"("id") ON DELETE CASCADE ON UPDATE CASCADE;

ALTER TABLE "Component" ADD CONSTRAINT "Component_productId_fkey" FOREIGN KEY ("productId") REFERENCES "Product"("id") ON DELETE CASCADE ON UPDATE CASCADE;

ALTER TABLE "Component" ADD CONSTRAINT "Component_defaultAssigneeId_fkey" FOREIGN KEY ("defaultAssigneeId") REFERENCES "Person"("id") ON DELETE SET NULL ON UPDATE CASCADE;

ALTER TABLE "Component" ADD CONSTRAINT "Component_defaultQaContactId_fkey" FOREIGN KEY ("defaultQaContactId") REFERENCES "Person"("id") ON DELETE SET NULL ON UPDATE CASCADE;

ALTER TABLE "SearchPage" ADD CONSTRAINT "SearchPage_bugId_fkey" FOREIGN KEY ("bugId") REFERENCES "Bug"("id") ON DELETE CASCADE ON UPDATE CASCADE;

ALTER TABLE "SearchProfile" ADD CONSTRAINT "SearchProfile_bugId_fkey" FOREIGN KEY ("bugId") REFERENCES "Bug"("id") ON DELETE CASCADE ON UPDATE CASCADE;

ALTER TABLE "SavedSearch" ADD CONSTRAINT "SavedSearch_ownerId_fkey" FOREIGN KEY ("ownerId") REFERENCES "Person"("id") ON DELETE CASCADE ON UPDATE CASCADE;

ALTER TABLE "Dismissal" ADD CONSTRAINT "Dismissal_firstId_fkey" FOREIGN KEY ("firstId") REFERENCES "Bug"("id") ON DELETE CASCADE ON UPDATE CASCADE;

ALTER TABLE "Dismissal" ADD CONSTRAINT "Dismissal_secondId_fkey" FOREIGN KEY ("secondId") REFERENCES "Bug"("id") ON DELETE CASCADE ON UPDATE CASCADE;

ALTER TABLE "SignatureHash" ADD CONSTRAINT "SignatureHash_signatureId_fkey" FOREIGN KEY ("signatureId") REFERENCES "Signature"("id") ON DELETE CASCADE ON UPDATE CASCADE;

ALTER TABLE "Occurrence" ADD CONSTRAINT "Occurrence_signatureId_fkey" FOREIGN KEY ("signatureId") REFERENCES "Signature"("id") ON DELETE CASCADE ON UPDATE CASCADE;

ALTER TABLE "Occurrence" ADD CONSTRAINT "Occurrence_bugId_fkey" FOREIGN KEY ("bugId") REFERENCES "Bug"("id") ON DELETE CASCADE ON UPDATE CASCADE;

ALTER TABLE "BugSignature" ADD CONSTRAINT "BugSignature_bugId_fkey" FOREIGN KEY ("bugId") REFERENCES "Bug"("id") ON DELETE CASCADE ON UPDATE CASCADE;

ALTER TABLE "BugSignature" ADD CONSTRAINT "BugSignature_signatureId_fkey" FOREIGN KEY ("signatureId") REFERENCES "Signature"("id") ON DELETE CASCADE ON UPDATE CASCADE;

ALTER TABLE "Sighting" ADD CONSTRAINT "Sighting_signatureId_fkey" FOREIGN KEY ("signatureId") REFERENCES "Signature"("id") ON DELETE CASCADE ON UPDATE CASCADE;

ALTER TABLE "Comment" ADD CONSTRAINT "Comment_bugId_fkey" FOREIGN KEY ("bugId") REFERENCES "Bug"("id") ON DELETE CASCADE ON UPDATE CASCADE;

ALTER TABLE "Comment" ADD CONSTRAINT "Comment_authorId_fkey" FOREIGN KEY ("authorId") REFERENCES "Person"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

ALTER TABLE "CommentEdit" ADD CONSTRAINT "CommentEdit_commentId_fkey" FOREIGN KEY ("commentId") REFERENCES "Comment"("id") ON DELETE CASCADE ON UPDATE CASCADE;

ALTER TABLE "CommentEdit" ADD CONSTRAINT "CommentEdit_byId_fkey" FOREIGN KEY ("byId") REFERENCES "Person"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

ALTER TABLE "History" ADD CONSTRAINT "History_bugId_fkey" FOREIGN KEY ("bugId") REFERENCES "Bug"("id") ON DELETE CASCADE ON UPDATE CASCADE;

ALTER TABLE "History" ADD CONSTRAINT "History_byId_fkey" FOREIGN KEY ("byId") REFERENCES "Person"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

ALTER TABLE "Verification" ADD CONSTRAINT "Verification_bugId_fkey" FOREIGN KEY ("bugId") REFERENCES "Bug"("id") ON DELETE CASCADE ON UPDATE CASCADE;

ALTER TABLE "Verification" ADD CONSTRAINT "Verification_byId_fkey" FOREIGN KEY ("byId") REFERENCES "Person"("id") ON DELETE RESTRICT ON UPDATE CASCADE;
