import type { LanguageProgress } from '@/server/status/language-progress';
import type { Overview } from '@/server/status/overview';

export function totalOf(languages: LanguageProgress[], field: Exclude<keyof LanguageProgress, 'language'>): number {
  return languages.reduce((sum, language) => sum + language[field], 0);
}

export function plannedPages({ articles, languages }: Pick<Overview, 'articles' | 'languages'>): number {
  return articles * languages.length - totalOf(languages, 'skipped');
}

/** Rounded down, so that 100 means all. */
export function percentOf(part: number, whole: number): number {
  return whole > 0 ? Math.min(100, Math.floor((100 * part) / whole)) : 0;
}
