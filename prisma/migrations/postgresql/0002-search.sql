-- The full-text index over SearchPage. Its tokens are taken as they are: PostgreSQL's own parser
-- would split them differently from SQLite. Every scan reads the whole pending list, so that is
-- kept short.
CREATE INDEX "SearchIndex" ON "SearchPage"
    USING gin (array_to_tsvector(string_to_array("tokens", ' ')))
    WITH (gin_pending_list_limit = 512);

-- Left to itself, the planner often reads and splits every page instead of asking the index. A
-- function can forbid that for its own query. The index holds no positions, so a phrase is
-- looked for in the pages that hold all its tokens.
CREATE FUNCTION search_pages(wanted tsquery, phrase text)
RETURNS TABLE ("bugId" integer, "number" integer, "privateTo" integer)
LANGUAGE sql STABLE ROWS 500
SET enable_seqscan = off SET jit = off SET work_mem = '32MB'
AS $$
    SELECT "bugId", "number", "privateTo" FROM "SearchPage"
    WHERE array_to_tsvector(string_to_array("tokens", ' ')) @@ wanted
        AND (phrase = '' OR strpos(' ' || "tokens" || ' ', phrase) > 0)
$$;
