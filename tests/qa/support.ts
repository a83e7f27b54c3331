import { expect, onTestFinished } from 'vitest';
import { POLICY } from '@/domain/actor';
import type { Block, Document } from '@/domain/document/document';
import { makeDocument } from '@/domain/document/make-document';
import { checkDocument } from '@/domain/qa/check-document';
import type { Finding, QaReport } from '@/domain/qa/report';
import type { CheckRequest } from '@/domain/qa/subject';
import { addRevisions } from '@/server/content/add-revisions';
import { transact } from '@/server/database/unit-of-work';
import { createProject } from '@/server/projects/create-project';
import type { Runtime } from '@/server/runtime';
import { createGateway } from '@worker/models/create-gateway';
import { qaStage } from '@worker/stages/qa';
import { runQueue } from '@tests/queue/support';

export function documentOf(title: string, body: string, by: Block['by'] = 'model') {
  return makeDocument({ title, body }, by);
}

/** A translation whose blocks carry their source blocks' ids, as in the pipeline. */
export function alignedWith(source: Document, translation: Document): Document {
  return {
    blocks: translation.blocks.map((block, at) => ({
      ...block,
      id: source.blocks[at]!.id,
      sourceHash: source.blocks[at]!.hash,
    })),
  };
}

export async function seedProject({ db }: Runtime, usesDemoModel = false) {
  return (await createProject(db, POLICY, { topic: 'Heating', languages: ['en', 'de', 'fr'], usesDemoModel })).id;
}

export async function seedArticle({ db }: Runtime, projectId: number) {
  const data = { projectId, importKey: crypto.randomUUID(), intentType: 'informational', targetWordCount: 1000 };
  return { projectId, masterId: (await db.article.create({ data: { ...data, titleStatus: 'approved' } })).id };
}

/** Stores a revision and queues its QA. */
export async function seedRevision(
  { db }: Runtime,
  article: { projectId: number; masterId: number },
  document: Document,
  language = 'en',
  sourceRevisionId: number | null = null,
) {
  const page = await db.page.upsert({
    where: { masterId_language: { masterId: article.masterId, language } },
    create: { ...article, language, isSource: language === 'en', status: 'writing' },
    update: {},
  });
  const author = { kind: 'model', name: 'openai:writer' } as const;
  const ids = await transact(db, POLICY, (unit) =>
    addRevisions(unit, [{ pageId: page.id, document, sourceRevisionId, author, reason: 'draft' }]),
  );
  return ids.get(page.id)!;
}

export async function startQa(runtime: Runtime) {
  const models = createGateway(runtime);
  onTestFinished(() => models.close());
  return runQueue(runtime, qaStage({ ...runtime, models }));
}

export async function resultOf({ db }: Runtime, revisionId: number) {
  await expect.poll(() => db.qaResult.count({ where: { revisionId } })).toBe(1);
  return (await db.qaResult.findUniqueOrThrow({ where: { revisionId } })) as unknown as QaReport;
}

export function held(findings: Finding[]) {
  return findings.filter(({ severity }) => severity !== 'warning');
}

/** The findings that hold a model's translation of some English. */
export function heldIn(language: string, english: string, translation: string, request: Partial<CheckRequest> = {}) {
  const document = { ...documentOf('Nordwarm', translation), unaligned: true as const };
  const source = { document: documentOf('Nordwarm', english), language: 'en' };
  return held(checkDocument({ document, language, source, ...request }));
}
