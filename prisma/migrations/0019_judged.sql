-- The blocks of the revision that the judge has read, so that the page's next revision pays only for the others.
ALTER TABLE qa_results ADD COLUMN judged jsonb;
