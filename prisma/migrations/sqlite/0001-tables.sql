CREATE TABLE "Account" (
    "id" TEXT NOT NULL PRIMARY KEY,
    "personId" INTEGER NOT NULL,
    "email" TEXT NOT NULL,
    "role" TEXT NOT NULL,
    "active" BOOLEAN NOT NULL DEFAULT true,
    "passwordHash" TEXT,
    "oidcIdentity" TEXT,
    "createdAt" DATETIME NOT NULL DEFAULT CURRENT_TIMESTAMP,
    "lastSignInAt" DATETIME,
    CONSTRAINT "Account_personId_fkey" FOREIGN KEY ("personId") REFERENCES "Person" ("id") ON DELETE RESTRICT ON UPDATE CASCADE
);

CREATE TABLE "Session" (
    "id" TEXT NOT NULL PRIMARY KEY,
    "tokenHash" TEXT NOT NULL,
    "accountId" TEXT NOT NULL,
    "device" TEXT NOT NULL,
    "address" TEXT NOT NULL,
    "createdAt" DATETIME NOT NULL DEFAULT CURRENT_TIMESTAMP,
    "lastUsedAt" DATETIME NOT NULL DEFAULT CURRENT_TIMESTAMP,
    CONSTRAINT "Session_accountId_fkey" FOREIGN KEY ("accountId") REFERENCES "Account" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);

CREATE TABLE "ApiKey" (
    "id" TEXT NOT NULL PRIMARY KEY,
    "tokenHash" TEXT NOT NULL,
    "accountId" TEXT NOT NULL,
    "name" TEXT NOT NULL,
    "ending" TEXT NOT NULL,
    "createdAt" DATETIME NOT NULL DEFAULT CURRENT_TIMESTAMP,
    "lastUsedAt" DATETIME,
    CONSTRAINT "ApiKey_accountId_fkey" FOREIGN KEY ("accountId") REFERENCES "Account" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);

CREATE TABLE "PasswordLink" (
    "accountId" TEXT NOT NULL PRIMARY KEY,
    "tokenHash" TEXT NOT NULL,
    "expiresAt" DATETIME NOT NULL,
    CONSTRAINT "PasswordLink_accountId_fkey" FOREIGN KEY ("accountId") REFERENCES "Account" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);

CREATE TABLE "SignInCounter" (
    "key" TEXT NOT NULL PRIMARY KEY,
    "tries" INTEGER NOT NULL,
    "resetsAt" DATETIME NOT NULL
);

CREATE TABLE "IdempotentWrite" (
    "keyHash" TEXT NOT NULL PRIMARY KEY,
    "requestHash" TEXT NOT NULL,
    "answer" TEXT,
    "createdAt" DATETIME NOT NULL DEFAULT CURRENT_TIMESTAMP
);

CREATE TABLE "Advisory" (
    "id" INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
    "name" TEXT NOT NULL,
    "kind" TEXT NOT NULL DEFAULT 'bugfix',
    "state" TEXT NOT NULL DEFAULT 'draft',
    "synopsis" TEXT,
    "url" TEXT,
    "productId" INTEGER,
    "release" TEXT,
    "sample" BOOLEAN NOT NULL DEFAULT false,
    "createdAt" DATETIME NOT NULL DEFAULT CURRENT_TIMESTAMP,
    "shippedAt" DATETIME,
    CONSTRAINT "Advisory_productId_fkey" FOREIGN KEY ("productId") REFERENCES "Product" ("id") ON DELETE SET NULL ON UPDATE CASCADE
);

CREATE TABLE "AdvisoryBug" (
    "advisoryId" INTEGER NOT NULL,
    "bugId" INTEGER NOT NULL,

    PRIMARY KEY ("bugId", "advisoryId"),
    CONSTRAINT "AdvisoryBug_advisoryId_fkey" FOREIGN KEY ("advisoryId") REFERENCES "Advisory" ("id") ON DELETE CASCADE ON UPDATE CASCADE,
    CONSTRAINT "AdvisoryBug_bugId_fkey" FOREIGN KEY ("bugId") REFERENCES "Bug" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);

CREATE TABLE "Attachment" (
    "id" INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
    "bugId" INTEGER NOT NULL,
    "authorId" INTEGER NOT NULL,
    "name" TEXT NOT NULL,
    "description" TEXT,
    "contentType" TEXT NOT NULL,
    "size" INTEGER NOT NULL,
    "private" BOOLEAN NOT NULL DEFAULT false,
    "checked" BOOLEAN NOT NULL,
    "sourceKey" TEXT,
    "createdAt" DATETIME NOT NULL,
    CONSTRAINT "Attachment_bugId_fkey" FOREIGN KEY ("bugId") REFERENCES "Bug" ("id") ON DELETE CASCADE ON UPDATE CASCADE,
    CONSTRAINT "Attachment_authorId_fkey" FOREIGN KEY ("authorId") REFERENCES "Person" ("id") ON DELETE RESTRICT ON UPDATE CASCADE
);

CREATE TABLE "StoredFile" (
    "id" INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
    "attachmentId" INTEGER,
    "lineCount" INTEGER NOT NULL DEFAULT 0,
    "errorLines" TEXT NOT NULL DEFAULT '',
    "createdAt" DATETIME NOT NULL DEFAULT CURRENT_TIMESTAMP,
    CONSTRAINT "StoredFile_attachmentId_fkey" FOREIGN KEY ("attachmentId") REFERENCES "Attachment" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);

CREATE TABLE "FileChunk" (
    "fileId" INTEGER NOT NULL,
    "position" INTEGER NOT NULL,
    "firstLine" INTEGER NOT NULL,
    "data" BLOB NOT NULL,

    PRIMARY KEY ("fileId", "position"),
    CONSTRAINT "FileChunk_fileId_fkey" FOREIGN KEY ("fileId") REFERENCES "StoredFile" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);

CREATE TABLE "Setting" (
    "key" TEXT NOT NULL PRIMARY KEY,
    "value" TEXT NOT NULL
);

CREATE TABLE "Bug" (
    "id" INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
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
    "regressionAt" DATETIME,
    "sample" BOOLEAN NOT NULL DEFAULT false,
    "createdAt" DATETIME NOT NULL,
    "updatedAt" DATETIME NOT NULL,
    "readyAt" DATETIME,
    "verifiedAt" DATETIME,
    "closedAt" DATETIME,
    CONSTRAINT "Bug_productId_fkey" FOREIGN KEY ("productId") REFERENCES "Product" ("id") ON DELETE RESTRICT ON UPDATE CASCADE,
    CONSTRAINT "Bug_componentId_fkey" FOREIGN KEY ("componentId") REFERENCES "Component" ("id") ON DELETE RESTRICT ON UPDATE CASCADE,
    CONSTRAINT "Bug_reporterId_fkey" FOREIGN KEY ("reporterId") REFERENCES "Person" ("id") ON DELETE RESTRICT ON UPDATE CASCADE,
    CONSTRAINT "Bug_assigneeId_fkey" FOREIGN KEY ("assigneeId") REFERENCES "Person" ("id") ON DELETE SET NULL ON UPDATE CASCADE,
    CONSTRAINT "Bug_qaContactId_fkey" FOREIGN KEY ("qaContactId") REFERENCES "Person" ("id") ON DELETE SET NULL ON UPDATE CASCADE
);

CREATE TABLE "Report" (
    "bugId" INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
    "description" TEXT,
    "environment" TEXT,
    "reproducibility" TEXT,
    "steps" JSONB NOT NULL,
    "actual" TEXT,
    "expected" TEXT,
    "additionalInfo" TEXT,
    "workaround" TEXT,
    "releaseNote" TEXT,
    CONSTRAINT "Report_bugId_fkey" FOREIGN KEY ("bugId") REFERENCES "Bug" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);

CREATE TABLE "Counter" (
    "name" TEXT NOT NULL PRIMARY KEY,
    "value" INTEGER NOT NULL
);

CREATE TABLE "Relation" (
    "id" INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
    "kind" TEXT NOT NULL,
    "fromId" INTEGER,
    "toId" INTEGER,
    "tracker" TEXT,
    "fromSourceId" TEXT,
    "toSourceId" TEXT,
    CONSTRAINT "Relation_fromId_fkey" FOREIGN KEY ("fromId") REFERENCES "Bug" ("id") ON DELETE CASCADE ON UPDATE CASCADE,
    CONSTRAINT "Relation_toId_fkey" FOREIGN KEY ("toId") REFERENCES "Bug" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);

CREATE TABLE "Link" (
    "id" INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
    "bugId" INTEGER NOT NULL,
    "url" TEXT NOT NULL,
    CONSTRAINT "Link_bugId_fkey" FOREIGN KEY ("bugId") REFERENCES "Bug" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);

CREATE TABLE "Keyword" (
    "bugId" INTEGER NOT NULL,
    "name" TEXT NOT NULL,

    PRIMARY KEY ("bugId", "name"),
    CONSTRAINT "Keyword_bugId_fkey" FOREIGN KEY ("bugId") REFERENCES "Bug" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);

CREATE TABLE "Watcher" (
    "bugId" INTEGER NOT NULL,
    "personId" INTEGER NOT NULL,

    PRIMARY KEY ("bugId", "personId"),
    CONSTRAINT "Watcher_bugId_fkey" FOREIGN KEY ("bugId") REFERENCES "Bug" ("id") ON DELETE CASCADE ON UPDATE CASCADE,
    CONSTRAINT "Watcher_personId_fkey" FOREIGN KEY ("personId") REFERENCES "Person" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);

CREATE TABLE "Needinfo" (
    "bugId" INTEGER NOT NULL,
    "personId" INTEGER NOT NULL,
    "askedById" INTEGER NOT NULL,
    "askedAt" DATETIME NOT NULL,

    PRIMARY KEY ("bugId", "personId"),
    CONSTRAINT "Needinfo_bugId_fkey" FOREIGN KEY ("bugId") REFERENCES "Bug" ("id") ON DELETE CASCADE ON UPDATE CASCADE,
    CONSTRAINT "Needinfo_personId_fkey" FOREIGN KEY ("personId") REFERENCES "Person" ("id") ON DELETE CASCADE ON UPDATE CASCADE,
    CONSTRAINT "Needinfo_askedById_fkey" FOREIGN KEY ("askedById") REFERENCES "Person" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);

CREATE TABLE "Source" (
    "bugId" INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
    "tracker" TEXT NOT NULL,
    "sourceId" TEXT NOT NULL,
    "url" TEXT,
    "original" TEXT,
    "lastValues" JSONB NOT NULL,
    "extra" JSONB NOT NULL,
    "importedAt" DATETIME NOT NULL,
    CONSTRAINT "Source_bugId_fkey" FOREIGN KEY ("bugId") REFERENCES "Bug" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);

CREATE TABLE "AwaitedBug" (
    "tracker" TEXT NOT NULL,
    "sourceId" TEXT NOT NULL,
    "advisoryId" INTEGER NOT NULL,

    PRIMARY KEY ("tracker", "sourceId", "advisoryId")
);

CREATE TABLE "ImportRun" (
    "id" INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
    "state" TEXT NOT NULL,
    "step" INTEGER NOT NULL DEFAULT 0,
    "byId" INTEGER NOT NULL,
    "options" JSONB NOT NULL,
    "preview" JSONB,
    "report" JSONB,
    "error" TEXT,
    "progress" INTEGER NOT NULL DEFAULT 0,
    "createdAt" DATETIME NOT NULL,
    "updatedAt" DATETIME NOT NULL
);

CREATE TABLE "ImportUpload" (
    "id" INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
    "runId" INTEGER NOT NULL,
    "name" TEXT NOT NULL,
    "size" REAL NOT NULL,
    CONSTRAINT "ImportUpload_runId_fkey" FOREIGN KEY ("runId") REFERENCES "ImportRun" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);

CREATE TABLE "ImportChunk" (
    "uploadId" INTEGER NOT NULL,
    "position" INTEGER NOT NULL,
    "data" BLOB NOT NULL,

    PRIMARY KEY ("uploadId", "position"),
    CONSTRAINT "ImportChunk_uploadId_fkey" FOREIGN KEY ("uploadId") REFERENCES "ImportUpload" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);

CREATE TABLE "Job" (
    "id" INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
    "kind" TEXT NOT NULL,
    "payload" JSONB NOT NULL,
    "attempts" INTEGER NOT NULL DEFAULT 0,
    "runAt" DATETIME NOT NULL,
    "lastError" TEXT,
    "failedAt" DATETIME,
    "createdAt" DATETIME NOT NULL DEFAULT CURRENT_TIMESTAMP
);

CREATE TABLE "Notification" (
    "id" INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
    "personId" INTEGER NOT NULL,
    "bugId" INTEGER NOT NULL,
    "byId" INTEGER,
    "reason" TEXT NOT NULL,
    "filed" BOOLEAN NOT NULL DEFAULT false,
    "revision" INTEGER,
    "commentId" INTEGER,
    "createdAt" DATETIME NOT NULL,
    "readAt" DATETIME,
    CONSTRAINT "Notification_personId_fkey" FOREIGN KEY ("personId") REFERENCES "Person" ("id") ON DELETE CASCADE ON UPDATE CASCADE,
    CONSTRAINT "Notification_byId_fkey" FOREIGN KEY ("byId") REFERENCES "Person" ("id") ON DELETE SET NULL ON UPDATE CASCADE,
    CONSTRAINT "Notification_bugId_fkey" FOREIGN KEY ("bugId") REFERENCES "Bug" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);

CREATE TABLE "NotificationPreference" (
    "personId" INTEGER NOT NULL,
    "reason" TEXT NOT NULL,
    "inbox" BOOLEAN NOT NULL,
    "mail" BOOLEAN NOT NULL,

    PRIMARY KEY ("personId", "reason")
);

CREATE TABLE "Announcement" (
    "eventId" TEXT NOT NULL PRIMARY KEY,
    "at" DATETIME NOT NULL
);

CREATE TABLE "Webhook" (
    "id" INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
    "name" TEXT NOT NULL,
    "url" TEXT NOT NULL,
    "sealedSecret" TEXT NOT NULL,
    "active" BOOLEAN NOT NULL DEFAULT true,
    "includeConfidential" BOOLEAN NOT NULL DEFAULT false,
    "createdAt" DATETIME NOT NULL DEFAULT CURRENT_TIMESTAMP,
    "lastAttemptAt" DATETIME,
    "lastError" TEXT
);

CREATE TABLE "Person" (
    "id" INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
    "key" TEXT NOT NULL,
    "name" TEXT NOT NULL,
    "email" TEXT,
    "sample" BOOLEAN NOT NULL DEFAULT false
);

CREATE TABLE "Product" (
    "id" INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
    "name" TEXT NOT NULL,
    "description" TEXT,
    "allowSelfVerification" BOOLEAN NOT NULL DEFAULT true,
    "sample" BOOLEAN NOT NULL DEFAULT false
);

CREATE TABLE "Component" (
    "id" INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
    "productId" INTEGER NOT NULL,
    "name" TEXT NOT NULL,
    "defaultAssigneeId" INTEGER,
    "defaultQaContactId" INTEGER,
    CONSTRAINT "Component_productId_fkey" FOREIGN KEY ("productId") REFERENCES "Product" ("id") ON DELETE CASCADE ON UPDATE CASCADE,
    CONSTRAINT "Component_defaultAssigneeId_fkey" FOREIGN KEY ("defaultAssigneeId") REFERENCES "Person" ("id") ON DELETE SET NULL ON UPDATE CASCADE,
    CONSTRAINT "Component_defaultQaContactId_fkey" FOREIGN KEY ("defaultQaContactId") REFERENCES "Person" ("id") ON DELETE SET NULL ON UPDATE CASCADE
);

CREATE TABLE "SearchPage" (
    "bugId" INTEGER NOT NULL,
    "number" INTEGER NOT NULL,
    "privateTo" INTEGER,
    "sources" TEXT NOT NULL,
    "tokens" TEXT NOT NULL,

    PRIMARY KEY ("bugId", "number"),
    CONSTRAINT "SearchPage_bugId_fkey" FOREIGN KEY ("bugId") REFERENCES "Bug" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);

CREATE TABLE "SearchProfile" (
    "bugId" INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
    "terms" TEXT NOT NULL,
    CONSTRAINT "SearchProfile_bugId_fkey" FOREIGN KEY ("bugId") REFERENCES "Bug" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);

CREATE TABLE "SearchTerm" (
    "term" TEXT NOT NULL PRIMARY KEY,
    "reports" INTEGER NOT NULL
);

CREATE TABLE "SavedSearch" (
    "id" INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
    "ownerId" INTEGER NOT NULL,
    "name" TEXT NOT NULL,
    "query" TEXT NOT NULL,
    "sort" TEXT,
    "columns" TEXT,
    "shared" BOOLEAN NOT NULL DEFAULT false,
    CONSTRAINT "SavedSearch_ownerId_fkey" FOREIGN KEY ("ownerId") REFERENCES "Person" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);

CREATE TABLE "Dismissal" (
    "firstId" INTEGER NOT NULL,
    "secondId" INTEGER NOT NULL,

    PRIMARY KEY ("firstId", "secondId"),
    CONSTRAINT "Dismissal_firstId_fkey" FOREIGN KEY ("firstId") REFERENCES "Bug" ("id") ON DELETE CASCADE ON UPDATE CASCADE,
    CONSTRAINT "Dismissal_secondId_fkey" FOREIGN KEY ("secondId") REFERENCES "Bug" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);

CREATE TABLE "Signature" (
    "id" INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
    "hash" TEXT NOT NULL,
    "template" TEXT NOT NULL,
    "algorithm" INTEGER NOT NULL,
    "muted" BOOLEAN NOT NULL DEFAULT false,
    "pattern" TEXT,
    "mergedIntoId" INTEGER,
    "tiesBeforeMerge" JSONB,
    "createdAt" DATETIME NOT NULL DEFAULT CURRENT_TIMESTAMP
);

CREATE TABLE "SignatureHash" (
    "hash" TEXT NOT NULL,
    "algorithm" INTEGER NOT NULL,
    "signatureId" INTEGER NOT NULL,

    PRIMARY KEY ("hash", "algorithm"),
    CONSTRAINT "SignatureHash_signatureId_fkey" FOREIGN KEY ("signatureId") REFERENCES "Signature" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);

CREATE TABLE "Occurrence" (
    "id" INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
    "signatureId" INTEGER NOT NULL,
    "originId" INTEGER NOT NULL,
    "bugId" INTEGER NOT NULL,
    "kind" TEXT NOT NULL,
    "sourceId" INTEGER NOT NULL,
    "privateTo" INTEGER,
    "sample" TEXT NOT NULL,
    CONSTRAINT "Occurrence_signatureId_fkey" FOREIGN KEY ("signatureId") REFERENCES "Signature" ("id") ON DELETE CASCADE ON UPDATE CASCADE,
    CONSTRAINT "Occurrence_bugId_fkey" FOREIGN KEY ("bugId") REFERENCES "Bug" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);

CREATE TABLE "BugSignature" (
    "bugId" INTEGER NOT NULL,
    "signatureId" INTEGER NOT NULL,
    "role" TEXT NOT NULL,
    "curated" BOOLEAN NOT NULL DEFAULT false,
    "removed" BOOLEAN NOT NULL DEFAULT false,

    PRIMARY KEY ("bugId", "signatureId"),
    CONSTRAINT "BugSignature_bugId_fkey" FOREIGN KEY ("bugId") REFERENCES "Bug" ("id") ON DELETE CASCADE ON UPDATE CASCADE,
    CONSTRAINT "BugSignature_signatureId_fkey" FOREIGN KEY ("signatureId") REFERENCES "Signature" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);

CREATE TABLE "Sighting" (
    "id" INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
    "signatureId" INTEGER NOT NULL,
    "originId" INTEGER NOT NULL,
    "source" TEXT NOT NULL,
    "alertKey" TEXT,
    "product" TEXT,
    "version" TEXT,
    "cluster" TEXT,
    "excerpt" TEXT NOT NULL,
    "count" INTEGER NOT NULL,
    "at" DATETIME NOT NULL,
    "day" INTEGER NOT NULL,
    "endedAt" DATETIME,
    "sample" BOOLEAN NOT NULL DEFAULT false,
    CONSTRAINT "Sighting_signatureId_fkey" FOREIGN KEY ("signatureId") REFERENCES "Signature" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);

CREATE TABLE "Comment" (
    "id" INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
    "bugId" INTEGER NOT NULL,
    "number" INTEGER NOT NULL,
    "authorId" INTEGER NOT NULL,
    "text" TEXT NOT NULL,
    "private" BOOLEAN NOT NULL DEFAULT false,
    "sourceKey" TEXT,
    "createdAt" DATETIME NOT NULL,
    "editedAt" DATETIME,
    CONSTRAINT "Comment_bugId_fkey" FOREIGN KEY ("bugId") REFERENCES "Bug" ("id") ON DELETE CASCADE ON UPDATE CASCADE,
    CONSTRAINT "Comment_authorId_fkey" FOREIGN KEY ("authorId") REFERENCES "Person" ("id") ON DELETE RESTRICT ON UPDATE CASCADE
);

CREATE TABLE "CommentEdit" (
    "id" INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
    "commentId" INTEGER NOT NULL,
    "text" TEXT NOT NULL,
    "byId" INTEGER NOT NULL,
    "at" DATETIME NOT NULL,
    CONSTRAINT "CommentEdit_commentId_fkey" FOREIGN KEY ("commentId") REFERENCES "Comment" ("id") ON DELETE CASCADE ON UPDATE CASCADE,
    CONSTRAINT "CommentEdit_byId_fkey" FOREIGN KEY ("byId") REFERENCES "Person" ("id") ON DELETE RESTRICT ON UPDATE CASCADE
);

CREATE TABLE "History" (
    "id" INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
    "bugId" INTEGER NOT NULL,
    "revision" INTEGER NOT NULL,
    "field" TEXT NOT NULL,
    "from" TEXT,
    "to" TEXT,
    "private" BOOLEAN NOT NULL DEFAULT false,
    "byId" INTEGER NOT NULL,
    "at" DATETIME NOT NULL,
    CONSTRAINT "History_bugId_fkey" FOREIGN KEY ("bugId") REFERENCES "Bug" ("id") ON DELETE CASCADE ON UPDATE CASCADE,
    CONSTRAINT "History_byId_fkey" FOREIGN KEY ("byId") REFERENCES "Person" ("id") ON DELETE RESTRICT ON UPDATE CASCADE
);

CREATE TABLE "Verification" (
    "id" INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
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
    "at" DATETIME NOT NULL,
    CONSTRAINT "Verification_bugId_fkey" FOREIGN KEY ("bugId") REFERENCES "Bug" ("id") ON DELETE CASCADE ON UPDATE CASCADE,
    CONSTRAINT "Verification_byId_fkey" FOREIGN KEY ("byId") REFERENCES "Person" ("id") ON DELETE RESTRICT ON UPDATE CASCADE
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
