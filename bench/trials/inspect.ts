import { existsSync } from 'node:fs';
import type { Db } from '@/server/database/client';
import { inspectSite, readTree } from '@tests/site/inspect';
import { SPOILED } from '@tests/support/spoiling-proxy';
import type { Edit } from './people';

/** What is wrong with the site as it stands on disk. */
export function siteFaults(folder: string, baseUrl: string, edits: readonly Edit[]): string[] {
  if (!existsSync(folder)) return [];
  const tree = readTree(folder);
  const forbidden = new RegExp(
    [SPOILED, ...edits.filter(({ mayBeApproved }) => !mayBeApproved).map(({ mark }) => mark)].join('|'),
  );
  return [
    ...inspectSite(tree, baseUrl),
    ...Object.keys(tree)
      .filter((path) => forbidden.test(tree[path]!))
      .map((path) => `${path} holds spoiled or unapproved text`),
  ];
}

/** What is wrong with the database once the work has ended. */
export async function databaseFaults(db: Db, pages: number, edits: readonly Edit[]): Promise<string[]> {
  const rows = await db.$queryRaw<{ fault: string }[]>`
    SELECT format('job %s (%s) is blocked: %s', id, stage, error_message) AS fault FROM generation_jobs
    WHERE status = 'blocked' AND resolved_at IS NULL
    UNION ALL
    SELECT format('%s pages are live, not %s', count(*), ${pages}::integer) FROM publication_records WHERE to_run IS NULL
    HAVING count(*) <> ${pages}
    UNION ALL
    SELECT format('page %s was left %s', id, status) FROM pages WHERE status IN ('writing', 'checking')
    UNION ALL
    SELECT format('job %s stored two results', job_id) FROM generated_contents WHERE job_id IS NOT NULL
    GROUP BY job_id HAVING count(*) > 1
    UNION ALL
    SELECT format('page %s was written twice from one source', page_id) FROM generated_contents
    WHERE reason IN ('draft', 'transcreation') GROUP BY page_id, source_revision_id HAVING count(*) > 1
    UNION ALL
    SELECT format('job %s finished twice', job) FROM execution_events, jsonb_array_elements(data->'jobIds') job
    WHERE type = 'job.done' GROUP BY job HAVING count(*) > 1
    UNION ALL
    SELECT format('revision %s went live without approval', revision_id) FROM publication_records record
    WHERE NOT EXISTS (SELECT FROM review_items WHERE revision_id = record.revision_id AND status IN ('approved', 'auto_approved'))
    UNION ALL
    SELECT format('page %s is not live as approved', page_id) FROM publication_records JOIN pages ON pages.id = page_id
    WHERE to_run IS NULL AND revision_id <> approved_revision_id
    UNION ALL
    SELECT format('the edit of page %s is lost', "pageId")
    FROM json_to_recordset(${JSON.stringify(edits)}::json) AS edit("pageId" integer, mark text)
    JOIN pages ON pages.id = "pageId" JOIN generated_contents head ON head.id = head_revision_id
    WHERE strpos(head.document::text, mark) = 0`;
  return rows.map(({ fault }) => fault);
}
