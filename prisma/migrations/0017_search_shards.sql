-- A language's search index is now made of shards. The next release builds them, and then drops the files of the whole one.
UPDATE search_indexes SET run_id = 0;
