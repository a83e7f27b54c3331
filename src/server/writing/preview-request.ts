import { digestPrompt } from '@/domain/digests/digest-prompt';
import type { Document } from '@/domain/document/document';
import { isTranslatable } from '@/domain/document/mask';
import type { Intent } from '@/domain/intents';
import { JobBlocked } from '@/domain/jobs';
import type { Language } from '@/domain/languages';
import { revisionPrompt, transcreationPrompt } from '@/domain/writing/block-prompts';
import { draftPrompt } from '@/domain/writing/draft-prompt';
import { packPieces, piecesOf } from '@/domain/writing/pieces';
import { categoriesPrompt, categoryNamesPrompt, titlesPrompt } from '@/domain/writing/planning-prompts';
import type { HouseStyle, Prompt } from '@/domain/writing/prompt';
import { SAMPLE_DIGEST, SAMPLE_DRAFT, SAMPLE_PATH, sampleDocument } from '@/domain/writing/samples';
import type { PromptStage } from '@/domain/writing/stages';
import { countTokens } from '@/domain/writing/tokens';
import { loadRevisions } from '@/server/content/load-revisions';
import type { Tx } from '@/server/database/client';
import { loadGlossary } from '@/server/glossary/load-glossary';
import { loadContexts } from '@/server/knowledge/load-contexts';
import { replySchemaOf } from '@/server/models/wire/reply-schema';
import { APPROVED, loadCategoryPaths } from '@/server/planning/category';
import { linkCandidates } from '@/server/publishing/link-candidates';
import { loadHouseStyle } from './load-house-styles';

export interface RequestPreview {
  /** The project's own article or category that the request is for; null if a sample stands in. */
  subject: string | null;
  system: string;
  user: string;
  schema: string;
  inputTokens: number;
  outputTokens: number;
  temperature?: number;
}

interface Setting {
  db: Tx;
  projectId: number;
  house: HouseStyle;
  targets: Language[];
}

type Example = [subject: string | undefined, prompt: Prompt];

const NEWEST = { orderBy: { id: 'desc' } } as const;

async function planningExample({ db, projectId, house, targets }: Setting, stage: PromptStage): Promise<Example> {
  if (stage === 'category_gen') {
    const top = await db.category.findMany({ where: { projectId, level: 1 }, orderBy: { id: 'asc' } });
    return [house.topic, categoriesPrompt(house, { path: [], existing: top.map(({ name }) => name) })];
  }
  const category = await db.category.findFirst({
    where: { projectId, level: 3, pillarQuality: { in: APPROVED } },
    include: { articles: { include: { meta: true }, orderBy: { id: 'asc' } } },
    ...NEWEST,
  });
  const path = category ? (await loadCategoryPaths(db, [category.id])).get(category.id)!.path : SAMPLE_PATH;
  const existing = category?.articles.map(({ meta }) => meta!.title) ?? [];
  const prompt =
    stage === 'article_titles' ? titlesPrompt(house, { path, existing }) : categoryNamesPrompt(house, path, targets);
  return [category?.name, prompt];
}

async function draftExample({ db, projectId, house }: Setting): Promise<Example> {
  const article = await db.article.findFirst({
    where: { projectId, categoryId: { not: null }, titleStatus: { in: ['approved', 'proposed'] } },
    include: { meta: true },
    orderBy: [{ titleStatus: 'desc' }, { id: 'desc' }],
  });
  if (!article) return [undefined, draftPrompt(house, SAMPLE_DRAFT)];
  const context = (await loadContexts(db, [article.id])).get(article.id);
  const task = {
    context: context instanceof JobBlocked ? undefined : context,
    masterId: article.id,
    title: article.meta!.title,
    intent: article.intentType as Intent,
    targetWordCount: article.targetWordCount,
    category: (await loadCategoryPaths(db, [article.categoryId!])).get(article.categoryId!)!,
    links: (await linkCandidates(db, [article.id])).get(article.id) ?? [],
  };
  return [task.title, draftPrompt(house, task)];
}

async function blocksExample({ db, projectId, house, targets }: Setting, stage: PromptStage): Promise<Example> {
  const page = await db.page.findFirst({
    where: { projectId, isSource: true, headRevisionId: { not: null } },
    ...NEWEST,
  });
  const own = (await loadRevisions(db, [page?.headRevisionId]))(page?.headRevisionId)?.document;
  const source: Document = own ?? sampleDocument();
  const requests = source.blocks.filter(isTranslatable).map(({ id }) => ({ blockId: id }));
  const subject = own?.blocks[0]!.text;
  if (stage === 'source_revision') {
    const one = requests.slice(2, 3).map((request) => ({ ...request, feedback: 'Make this shorter.' }));
    return [subject, revisionPrompt(house, { document: source }, piecesOf(source, one))];
  }
  const glossary = await loadGlossary(db, projectId);
  const task = { source, language: targets[0] ?? house.language, requests, kept: new Map(), glossary };
  return [subject, transcreationPrompt(house, task, packPieces(piecesOf(source, requests))[0] ?? [])];
}

const EXAMPLES: Record<PromptStage, (setting: Setting, stage: PromptStage) => Promise<Example>> = {
  category_gen: planningExample,
  category_transcreation: planningExample,
  article_titles: planningExample,
  source_content: draftExample,
  digest: ({ house }) => Promise.resolve([undefined, digestPrompt(house, SAMPLE_DIGEST)]),
  source_revision: blocksExample,
  transcreation: blocksExample,
};

/** The request that a stage would send for the project's newest subject, with `body` as its prompt if that is given. */
export async function previewRequest(
  db: Tx,
  projectId: number,
  stage: PromptStage,
  body?: string,
): Promise<RequestPreview> {
  const house = await loadHouseStyle(db, projectId);
  if (body) house.instructions[stage] = body;
  const targets = await db.projectLanguage.findMany({
    where: { projectId, isSource: false },
    orderBy: { publicationOrder: 'asc' },
  });
  const [subject = null, prompt] = await EXAMPLES[stage]({ db, projectId, house, targets }, stage);
  const { system, user, temperature, expectedOutputTokens: outputTokens } = prompt;
  const schema = replySchemaOf(prompt.schema).text;
  return { subject, system, user, schema, temperature, outputTokens, inputTokens: countTokens(system + user + schema) };
}
