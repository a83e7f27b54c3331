import { found } from '@/domain/errors';
import type { Language } from '@/domain/languages';
import { DEFAULT_BANNED_PHRASES, DEFAULT_INSTRUCTIONS } from '@/domain/writing/default-prompts';
import type { HouseStyle } from '@/domain/writing/prompt';
import type { Tx } from '@/server/database/client';

interface Row {
  id: number;
  topic: string;
  brief: string;
  language: Language;
  phrases: string[] | null;
  edited: Partial<HouseStyle['instructions']> | null;
}

export async function loadHouseStyles(db: Tx, projectIds: readonly number[]): Promise<Map<number, HouseStyle>> {
  const rows = await db.$queryRaw<Row[]>`
    SELECT project.id, project.topic, settings.brief, to_jsonb(source) AS language, banned.phrases,
      (SELECT jsonb_strip_nulls(jsonb_object_agg(stage, body)) FROM (
        SELECT DISTINCT ON (stage) stage, body FROM project_prompt_templates
        WHERE project_id = project.id ORDER BY stage, version DESC
      ) newest) AS edited
    FROM projects project
    JOIN project_settings settings ON settings.project_id = project.id
    JOIN project_languages source ON source.project_id = project.id AND source.is_source
    LEFT JOIN project_banned_phrases banned ON banned.project_id = project.id
    WHERE project.id = ANY(${[...projectIds]}::integer[])`;
  return new Map(
    rows.map(({ id, phrases, edited, ...site }) => [
      id,
      {
        ...site,
        bannedPhrases: phrases ?? DEFAULT_BANNED_PHRASES,
        instructions: { ...DEFAULT_INSTRUCTIONS, ...edited },
      },
    ]),
  );
}

export async function loadHouseStyle(db: Tx, projectId: number): Promise<HouseStyle> {
  return found((await loadHouseStyles(db, [projectId])).get(projectId), 'project');
}
