interface AboutCategory {
  categoryId: number;
  name: string;
}

interface AboutRevision {
  pageId: number;
  revisionId: number;
}

export interface EditorialEvents {
  'project.created': { name: string };
  'project.changed': { setting: string };
  'categories.requested': { parentId: number | null };
  'categories.proposed': { parentId: number | null; count: number };
  'category.added': AboutCategory;
  'category.renamed': AboutCategory;
  'category.approved': AboutCategory;
  'category.rejected': AboutCategory;
  'category.relocated': AboutCategory & { parentId: number };
  'category.merged': AboutCategory & { intoId: number };
  'titles.requested': { categoryId: number };
  'titles.proposed': { categoryId: number; count: number; refused: number };
  'title.added': { masterId: number };
  'title.renamed': { masterId: number };
  'title.approved': { masterId: number };
  'title.rejected': { masterId: number };
  'revision.added': AboutRevision & { reason: string };
  'revision.approved': AboutRevision & { byPolicy: boolean };
  'revision.rejected': AboutRevision;
  'review.requested': AboutRevision & { reason: string };
  'review.assigned': { pageId: number; assigneeId: string | null };
  'regeneration.requested': AboutRevision & { blocks: number };
  'page.skipped': { pageId: number };
  'page.resumed': { pageId: number };
  'comment.added': { pageId: number };
  'comment.resolved': { pageId: number };
}
