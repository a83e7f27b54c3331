import type { ReactNode } from 'react';
import { STATUSES } from '@/components/review/labels';
import { NativeSelect } from '@/components/ui/native-select';
import { languageName } from '@/domain/languages';
import type { Workspace } from '@/server/review/load-workspace';

type LanguageSelectProps = Pick<Workspace, 'page' | 'siblings'> & { onChange: (pageId: number) => void };

/** Goes to the same article in another language. */
export function LanguageSelect({ page, siblings, onChange }: LanguageSelectProps): ReactNode {
  const pages = siblings.some(({ id }) => id === page.id) ? siblings : [...siblings, page];
  return (
    <NativeSelect
      aria-label="Language"
      className="h-7 w-36"
      value={page.id}
      onChange={({ target }) => onChange(Number(target.value))}
    >
      {pages.map(({ id, language, status }) => (
        <option key={id} value={id} suppressHydrationWarning>
          {languageName(language) + (id === page.id || status === 'approved' ? '' : ` · ${STATUSES[status][0]}`)}
        </option>
      ))}
    </NativeSelect>
  );
}
