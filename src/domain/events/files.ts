export interface FileEvents {
  'keywords.imported': { fileName: string; count: number };
  'keywords.cleared': { count: number };
  'xliff.imported': { fileName: string; pages: number; conflicts: number };
  'v5.imported': { articles: number; translations: number };
  'deepl.changed': { languages: string[] };
  'deepl.synced': { dictionaries: number };
  'context.requested': Record<string, never>;
  'context.proposed': { pages: number; terms: number };
  'context.accepted': { terms: number };
}
