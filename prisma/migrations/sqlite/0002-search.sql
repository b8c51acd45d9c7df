-- The full-text index over SearchPage. A row's id is its bug's number times 2^20 plus the page's,
-- so a match names its bug without a look-up. A private page also holds the tokens "#private" and
-- "#" with its author's id. A migration that rebuilds SearchPage must make the triggers again.
CREATE VIRTUAL TABLE "SearchIndex" USING fts5(
    "tokens", content = '', columnsize = 0, tokenize = "ascii tokenchars '^~|#'"
);

CREATE TRIGGER "SearchPage_inserted" AFTER INSERT ON "SearchPage" BEGIN
    INSERT INTO "SearchIndex" (rowid, "tokens") VALUES (
        (new."bugId" << 20) + new."number",
        new."tokens" || coalesce(' #private #' || new."privateTo", '')
    );
END;

CREATE TRIGGER "SearchPage_deleted" AFTER DELETE ON "SearchPage" BEGIN
    INSERT INTO "SearchIndex" ("SearchIndex", rowid, "tokens") VALUES (
        'delete',
        (old."bugId" << 20) + old."number",
        old."tokens" || coalesce(' #private #' || old."privateTo", '')
    );
END;

CREATE TRIGGER "SearchPage_updated" BEFORE UPDATE ON "SearchPage" BEGIN
    SELECT RAISE(ABORT, 'A search page is replaced, never updated.');
END;
