import type { GlossaryTerm } from '@/domain/glossary/term';
import type { Tx } from '@/server/database/client';

export async function loadGlossary(_db: Tx, _projectId: number): Promise<GlossaryTerm[]> {
  return [];
}
