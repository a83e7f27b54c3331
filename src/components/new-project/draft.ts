import { useKept } from '@/components/shared/use-kept';
import { DEFAULT_LANGUAGE_CODES } from '@/domain/languages';

export interface Draft {
  topic: string;
  brief: string;
  source: string;
  targets: readonly string[];
  /** Further language codes, as typed. */
  others: string;
}

const BLANK: Draft = { topic: '', brief: '', source: 'en', targets: DEFAULT_LANGUAGE_CODES, others: '' };

/** The form's state. It is kept, so that it is still there after a visit to the providers. */
export function useDraft(): { draft: Draft; change: (changes: Partial<Draft>) => void; forget: () => void } {
  const [draft = BLANK, set] = useKept<Draft>(['new-project'], 'tab');
  return {
    draft,
    change: (changes) => set((now = BLANK) => ({ ...now, ...changes })),
    forget: () => set(() => undefined),
  };
}

/** The source first. */
export function languagesOf({ source, targets, others }: Draft): string[] {
  return [...new Set([source, ...targets, ...others.split(/[\s,;]+/).filter(Boolean)])];
}
