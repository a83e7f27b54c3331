// What the console and the command line say about an import or an export.
import { counted } from '@/domain/format';

type Counts<Name extends string> = Record<Name, number>;

export function describeKeywordImport({
  count,
  covered,
  prioritized,
}: Counts<'count' | 'covered' | 'prioritized'>): string {
  return `${counted(count, 'keyword')} imported, ${covered} already covered by an article; ${counted(prioritized, 'article')} given a priority.`;
}

export function describeXliffImport({
  changed,
  unchanged,
  conflicts,
}: Counts<'changed' | 'unchanged' | 'conflicts'>): string {
  const waiting = conflicts > 0 ? ` Review has ${counted(conflicts, 'page')} with a conflict.` : '';
  return `${counted(changed, 'page')} changed, ${unchanged} unchanged.${waiting}`;
}

export function describeXliffExport({ pages, leftOut }: Counts<'pages' | 'leftOut'>): string {
  const rest =
    leftOut > 0
      ? `; ${leftOut} left out, as their source is not approved or their translation is not aligned with it`
      : '';
  return `${counted(pages, 'page')} exported${rest}.`;
}

/** The second part of de.xlf is de-2.xlf. */
export function nameOfPart(name: string, at: number): string {
  return at === 0 ? name : name.replace(/(\.\w+)?$/, `-${at + 1}$1`);
}
