import fc from 'fast-check';
import { expect, test, vi } from 'vitest';
import { hasConflict } from '@/domain/document/document';
import { isUserError } from '@/domain/errors';
import { requestRegeneration } from '@/server/content/request-regeneration';
import { resolvePageConflicts } from '@/server/content/resolve-page-conflicts';
import { saveEdits } from '@/server/content/save-edits';
import { documentOf } from '@/server/content/stored-document';
import { transact, type Unit } from '@/server/database/unit-of-work';
import { approveRevisions } from '@/server/review/decide-revisions';
import { workingProject } from '@tests/support/project';
import { editor } from '@tests/support/runtime';
import { FIVE, GERMAN, markdownFile, paragraph } from './article';

const KINDS = [
  'change',
  'insert',
  'delete',
  'move',
  'approveSource',
  'approveSource',
  'type',
  'type',
  'typeIntoOldTab',
  'regenerate',
  'approve',
  'keepMine',
  'wait',
] as const;
const step = fc.record({ kind: fc.constantFrom(...KINDS), pick: fc.nat(99) });

// The worker runs all the while, so its saves fall between the steps at any point.
test.each([1, 2, 3])(
  'edits, regenerations and approvals in any order lose no person’s text and publish nothing unapproved (seed %i)',
  async (seed) => {
    const { db, read, page, settle } = await workingProject({ languages: ['en', 'de'], unattended: true, delayMs: 10 });
    await read({ 'warm.md': markdownFile(FIVE) });
    const attempt = (operation: (unit: Unit) => Promise<unknown>) =>
      transact(db, editor, operation).then(
        () => true,
        (error: unknown) => (isUserError(error) ? false : Promise.reject(error)),
      );
    /** Typed texts that no person has replaced or turned down since. */
    const owed = new Set<string>();
    const approvedTexts = new Set((await page('en')).texts);
    let oldTab = await page('de');
    let typed = 0;

    for (const [number, { kind, pick }] of fc.sample(step, { seed, numRuns: 70 }).entries()) {
      const [english, german] = [await page('en'), await page('de')];
      const pickFrom = ({ document }: typeof english) => document.blocks[2 + (pick % (document.blocks.length - 2))]!;
      const original = pickFrom(english);
      const editSource = (text: string, order?: string[]) =>
        attempt((unit) => saveEdits(unit, { ...english.open, texts: { [original.id]: text }, order }));

      if (kind === 'change') await editSource(paragraph(number + 5, 2));
      if (kind === 'insert') await editSource(`${original.text}\n\n${paragraph(number + 5, 1)}`);
      if (kind === 'delete' && english.texts.length > 5) await editSource('');
      if (kind === 'move') await editSource(original.text, [original.id]);
      if (kind === 'type' || kind === 'typeIntoOldTab') {
        const tab = kind === 'type' ? german : oldTab;
        const [block, text] = [pickFrom(tab), `${GERMAN[number % 3]} Fassung ${'I'.repeat(++typed)}.`];
        await transact(db, editor, (unit) => saveEdits(unit, { ...tab.open, texts: { [block.id]: text } }));
        owed.delete(block.text);
        owed.add(text);
        if (pick % 3 === 0) oldTab = german;
      }
      if (kind === 'regenerate') {
        await attempt((unit) =>
          requestRegeneration(unit, {
            ...german.open,
            blockIds: [pickFrom(german).id],
            instruction: `Take ${number}.`,
          }),
        );
      }
      if (
        kind === 'keepMine' &&
        (await attempt((unit) => resolvePageConflicts(unit, { ...german.open, resolutions: { keep: 'current' } })))
      ) {
        for (const { conflicts } of german.document.blocks) owed.delete(conflicts?.[0]?.proposal.text ?? '');
      }
      if (kind === 'approve' || kind === 'approveSource') {
        const language = kind === 'approve' ? 'de' : 'en';
        if (pick % 4 > 0)
          await vi.waitUntil(async () => (await page(language)).status !== 'checking', {
            timeout: 30_000,
            interval: 20,
          });
        const shown = await page(language);
        if (await attempt((unit) => approveRevisions(unit, shown.decision)))
          for (const text of shown.texts) approvedTexts.add(text);
      }
      if (kind === 'wait') await settle();

      const { blocks, orphans = [] } = (await page('de')).document;
      const held = [...blocks, ...orphans].flatMap((block) => [
        block,
        ...(block.conflicts?.map(({ proposal }) => proposal) ?? []),
      ]);
      expect(held.map(({ text }) => text)).toEqual(expect.arrayContaining([...owed]));
      for (const language of ['en', 'de']) {
        const live = documentOf((await page(language)).approved!);
        expect(hasConflict(live)).toBe(false);
        expect(live.blocks.filter(({ by, text }) => by === 'person' && !approvedTexts.has(text))).toEqual([]);
      }
    }

    await settle();
    const [english, german] = [await page('en'), await page('de')];
    expect(german.document.blocks.map(({ id }) => id)).toEqual(
      documentOf(english.approved!).blocks.map(({ id }) => id),
    );
    expect(
      await db.job.findMany({
        where: { attempts: { gt: 0 } },
        select: { stage: true, errorMessage: true },
        distinct: 'stage',
      }),
    ).toEqual([]);
    expect(
      await db.$queryRaw`
    SELECT id FROM pages WHERE approved_revision_id NOT IN (
      SELECT revision_id FROM review_items WHERE status IN ('approved', 'auto_approved'))`,
    ).toEqual([]);
    expect(typed).toBeGreaterThan(5);
  },
);
