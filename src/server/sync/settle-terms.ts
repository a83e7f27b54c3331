import type { Actor } from '@/domain/actor';
import { keyOfTerm } from '@/domain/glossary/term';
import { asJson, type Db } from '@/server/database/client';
import { changeGlossary } from '@/server/glossary/change-glossary';
import { type ConnectionKey, loadConnection } from './connection';

/** Adds the accepted ones of a repository's proposed terms to the glossary, and drops the others. */
export function settleTerms(db: Db, actor: Actor, input: ConnectionKey & { accepted: string[] }): Promise<void> {
  const { projectId, accepted } = input;
  return changeGlossary(db, actor, projectId, async ({ unit, known, store }) => {
    const { id, analysis } = await loadConnection(unit.tx, input);
    if (!analysis) return;
    const terms = analysis.terms.filter(({ term }) => accepted.includes(term) && !known.has(keyOfTerm(term)));
    await store(terms);
    await unit.tx.connection.update({ where: { id }, data: { analysis: asJson({ ...analysis, terms: [] }) } });
    for (const { term } of terms) unit.record({ type: 'term.saved', projectId, data: { term } });
  });
}
