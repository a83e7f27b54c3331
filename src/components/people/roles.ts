import type { Role } from '@/domain/access';
import { languageName } from '@/domain/languages';

const LIST = new Intl.ListFormat('en');

export const ROLE_TEXTS: Record<Role, { name: string; hint: string }> = {
  viewer: { name: 'Viewer', hint: 'Reads the project and changes nothing in it.' },
  reviewer: { name: 'Reviewer', hint: 'Edits, approves and rejects pages in the chosen languages.' },
  editor: { name: 'Editor', hint: 'Plans, writes, reviews and publishes in every language, and changes settings.' },
  administrator: { name: 'Administrator', hint: 'Does everything in every project, and manages people and providers.' },
};

export function describeRole(role: Role, languages: string[], project: string | undefined): string {
  return [
    ROLE_TEXTS[role].name,
    languages.length > 0 && `of ${LIST.format(languages.map((code) => languageName(code)))}`,
    project && `in ${project}`,
  ]
    .filter(Boolean)
    .join(' ');
}
