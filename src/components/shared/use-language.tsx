'use client';

import { parseAsString, useQueryStates } from 'nuqs';
import type { ReactNode } from 'react';
import { useProject } from '@/components/shell/use-project';
import { languageName } from '@/domain/languages';
import { Choice } from './choice';
import { LISTING } from './listing-address';

/** The language in the address, and the control that changes it. Another language's list starts at its first page. */
export function useLanguage(): [language: string, control: ReactNode] {
  const { languages, sourceLanguage } = useProject();
  const [{ language: asked }, setAddress] = useQueryStates({ language: parseAsString, page: LISTING.page });
  const codes = languages.map(({ code }) => code);
  const language = codes.find((code) => code === asked) ?? sourceLanguage;
  const onChange = (code: string | null): void => void setAddress({ language: code, page: null });
  return [
    language,
    <Choice
      key="language"
      label="Language"
      value={language}
      options={codes}
      nameOf={languageName}
      onChange={onChange}
    />,
  ];
}
