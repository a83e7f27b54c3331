import { oneLine } from '@/domain/document/plain-text';
import { found, UserError } from '@/domain/errors';
import { checkHeadTags } from '@/domain/site/theme/head-tags';
import { type Theme, themeSchema } from '@/domain/site/theme/settings';
import { shippedWords, WORD_NAMES, type Words } from '@/domain/site/theme/words';
import type { Unit } from '@/server/database/unit-of-work';
import { markSiteForRelease } from '@/server/publishing/mark-for-release';
import { requireLanguage } from '@/server/publishing/require-language';

async function changeTheme(unit: Unit, projectId: number, change: (theme: Theme) => Partial<Theme>): Promise<void> {
  const [row] = await unit.tx.$queryRaw<
    { theme: unknown }[]
  >`SELECT theme FROM site_settings WHERE project_id = ${projectId} FOR UPDATE`;
  const theme = themeSchema.parse(found(row, 'site').theme);
  const changed = themeSchema.safeParse({ ...theme, ...change(theme) });
  if (!changed.success) throw new UserError(changed.error.issues[0]!.message);
  await unit.tx.siteSettings.update({ where: { projectId }, data: { theme: changed.data } });
  await markSiteForRelease(unit, projectId);
  unit.record({ type: 'site.changed', projectId, data: { setting: 'theme' } });
}

export async function saveTheme(
  unit: Unit,
  { projectId, theme }: { projectId: number; theme: Partial<Omit<Theme, 'words'>> },
): Promise<void> {
  if (theme.head) checkHeadTags(theme.head);
  if (theme.logo)
    found((await unit.tx.siteImage.count({ where: { projectId, name: theme.logo, hotlink: null } })) || null, 'image');
  await changeTheme(unit, projectId, ({ name }) => ({ ...theme, name: oneLine(theme.name ?? name) }));
}

/** Replaces a language's own wording. An empty word is the shipped one. */
export async function saveWords(
  unit: Unit,
  input: { projectId: number; language: string; words: Partial<Words> },
): Promise<void> {
  const { projectId, language } = input;
  await requireLanguage(unit.tx, projectId, language);
  const own = WORD_NAMES.map((name) => [name, oneLine(input.words[name] ?? '')] as const).filter(
    ([name, text]) => text && text !== shippedWords(language)[name],
  );
  await changeTheme(unit, projectId, ({ words }) => ({ words: { ...words, [language]: Object.fromEntries(own) } }));
}
