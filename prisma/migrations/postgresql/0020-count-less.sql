DROP INDEX "Bug_reporterId_idx";

CREATE INDEX "Bug_reporterId_status_idx" ON "Bug"("reporterId", "status");

DROP INDEX "Bug_updatedAt_idx";

CREATE INDEX "Bug_updatedAt_id_idx" ON "Bug"("updatedAt", "id");

-- PostgreSQL reads every row to count them, so the number of bugs is kept. Those who add bugs
-- already take turns, so its one row makes nobody wait longer.
CREATE TABLE _fixline_bug_count (total integer NOT NULL);

CREATE FUNCTION count_bugs() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    UPDATE _fixline_bug_count
    SET total = total + (SELECT count(*) FROM changed) * CASE TG_OP WHEN 'INSERT' THEN 1 ELSE -1 END;
    RETURN NULL;
END $$;

CREATE TRIGGER count_added AFTER INSERT ON "Bug"
    REFERENCING NEW TABLE AS changed FOR EACH STATEMENT EXECUTE FUNCTION count_bugs();
CREATE TRIGGER count_removed AFTER DELETE ON "Bug"
    REFERENCING OLD TABLE AS changed FOR EACH STATEMENT EXECUTE FUNCTION count_bugs();

INSERT INTO _fixline_bug_count SELECT count(*) FROM "Bug";

-- What search_pages finds, as one text of bug numbers: to return a row costs a function half as
-- much as to find it. A null reader may read everything. Each call is planned anew, which drops
-- the tests that it does not need.
CREATE FUNCTION list_matching_bugs(wanted tsquery, phrase text, reader integer) RETURNS text
LANGUAGE plpgsql STABLE
SET enable_seqscan = off SET jit = off SET work_mem = '32MB' SET plan_cache_mode = force_custom_plan
AS $$
BEGIN
    RETURN (
        SELECT array_to_string(array_agg("bugId"), ',') FROM "SearchPage"
        WHERE array_to_tsvector(string_to_array("tokens", ' ')) @@ wanted
            AND (phrase = '' OR strpos(' ' || "tokens" || ' ', phrase) > 0)
            AND (reader IS NULL OR "privateTo" IS NULL OR "privateTo" = reader));
END $$;
