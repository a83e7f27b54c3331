interface AboutRelease {
  runId: number;
  changedFiles: number;
}

export interface PublishingEvents {
  'release.prepared': AboutRelease;
  'release.published': AboutRelease;
  'release.requested': Record<string, never>;
  'rollback.requested': { runId: number };
  'page.held_back': { pageId: number };
  'page.withdrawn': { masterId: number; language: string | null };
  'page.restored': { masterId: number; language: string | null };
  'page.moved': { pageId: number; slug: string };
  'category.moved': { categoryId: number; language: string; slug: string };
  'waves.assigned': { articles: number };
  'image.added': { name: string };
  'image.described': { name: string };
  'image.removed': { name: string };
  'cover.chosen': { masterId: number; name: string | null };
  'site.changed': { setting: string };
}
