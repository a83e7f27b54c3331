interface AboutSource {
  sourceId: number;
  name: string;
}

export interface SourceEvents {
  'source.added': AboutSource;
  'source.changed': AboutSource;
  'source.removed': AboutSource;
  'source.token_issued': AboutSource;
  'source.token_revoked': AboutSource;
  'source.needs_attention': AboutSource & { notice: string };
  'crawl.started': { sourceId: number; crawlId: number };
  'crawl.finished': { sourceId: number; crawlId: number; listed: number; fresh: number };
  'crawler.changed': { allowedHosts: string[] };
  'documents.stored': { sourceId: number; added: number; updated: number };
  'document.commented': { documentId: number };
  'library.rules_changed': { categoryId: number };
  'knowledge.accepted': { assetId: number; categoryId: number | null };
}
