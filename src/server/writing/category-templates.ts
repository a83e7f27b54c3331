import type { Actor } from '@/domain/actor';
import { found } from '@/domain/errors';
import type { TemplateKey } from '@/domain/writing/article-templates';
import { templateOf } from '@/domain/writing/variety';
import type { Db, Tx } from '@/server/database/client';
import { transact } from '@/server/database/unit-of-work';

export interface CategoryTemplate {
  id: number;
  name: string;
  parentName: string;
  /** The editors' choice, if they made one. */
  chosen: string | null;
  automatic: TemplateKey;
}

/** The L3 categories that have articles or may get them. */
export async function listCategoryTemplates(db: Tx, projectId: number): Promise<CategoryTemplate[]> {
  const categories = await db.category.findMany({
    where: { projectId, level: 3, pillarQuality: { not: 'hitl_rejected' } },
    include: { parent: { select: { name: true } } },
    orderBy: [{ parentId: 'asc' }, { id: 'asc' }],
  });
  return categories.map(({ id, name, parent, template }) => ({
    id,
    name,
    parentName: parent!.name,
    chosen: template,
    automatic: templateOf({ id, template: null }),
  }));
}

/** Applies to drafts written from now on. Null leaves the choice to Forge. */
export function chooseTemplate(
  db: Db,
  actor: Actor,
  { projectId, categoryId, template }: { projectId: number; categoryId: number; template: TemplateKey | null },
): Promise<void> {
  return transact(db, actor, async (unit) => {
    const { count } = await unit.tx.category.updateMany({
      where: { id: categoryId, projectId, level: 3 },
      data: { template },
    });
    found(count || null, 'level 3 category');
    unit.record({ type: 'category.template_chosen', projectId, data: { categoryId, template } });
  });
}
