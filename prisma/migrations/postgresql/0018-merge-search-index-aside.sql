-- New entries wait in the index's pending list, which the server merges in the background.
-- The limit is so high that no request has to do that itself.
ALTER INDEX "SearchIndex" SET (gin_pending_list_limit = 32768);
