import fc from 'fast-check';
import { expect, test } from 'vitest';
import { bytesOf } from '@/domain/site/inserts';
import { PART } from '@/domain/site/parts';
import { changeCategorySlug, changePageSlug } from '@/server/publishing/addresses/change-slug';
import { restore, withdraw } from '@/server/publishing/addresses/withdraw';
import { setCover } from '@/server/publishing/images/edit-images';
import { markSiteForRelease } from '@/server/publishing/mark-for-release';
import { liveRelease } from '@/server/publishing/releases';
import { renderParts } from '@/server/publishing/render/render-parts';
import { rollBack, setReleasesByHand } from '@/server/publishing/request-release';
import { saveTheme } from '@/server/publishing/settings/save-theme';
import { storeImage } from '@/server/publishing/store-image';
import { addCategory } from './seed';
import { readTree } from './inspect';
import { expectSound, png, testSite } from './support';

const LANGUAGES = ['en', 'el', 'ar'];
const STEPS = 45;
const SEEDS = process.env.SITE_SEEDS?.split(',').map(Number) ?? [1];

const KINDS = [
  'publish',
  'edit',
  'rename',
  'withdraw',
  'restore',
  'rollback',
  'cover',
  'category',
  'move',
  'theme',
  'languages',
] as const;
const step = fc.record({
  kind: fc.constantFrom(...KINDS, 'publish', 'publish', 'withdraw'),
  pick: fc.nat(1000),
  count: fc.integer({ min: 1, max: 30 }),
  languages: fc.subarray(LANGUAGES, { minLength: 1 }),
});

test.each(SEEDS)(
  'after every step of history %i the site is sound, and equals a fresh build',
  { timeout: 300_000 },
  async (seed) => {
    const site = await testSite({ languages: LANGUAGES });
    const { db, projectId, act } = site;
    const named = (name: string, codes = LANGUAGES) =>
      Object.fromEntries(codes.map((code) => [code, `${name} ${code}`]));
    const top = await addCategory(db, projectId, named('Heating'));
    const middle = await addCategory(db, projectId, named('Pumps', ['en', 'el']), top);
    const leaves = [
      await addCategory(db, projectId, named('Air'), middle),
      await addCategory(db, projectId, named('Ground'), middle),
    ];
    const categories = [top, middle, ...leaves];
    const ids = [
      ...(await site.articles(40, leaves[0]!.id)),
      ...(await site.articles(8, leaves[1]!.id)),
      ...(await site.articles(8)),
    ];
    const images = [
      await storeImage(db, projectId, png(3, 2), 'a.png'),
      await storeImage(db, projectId, png(4, 2), 'b.png'),
      null,
    ];

    const approved = new Map<string, string>();
    const withdrawn = new Set<string>();
    const projectLanguages = await db.projectLanguage.findMany();
    let languages = LANGUAGES;
    const textsByRun = new Map<number, string[]>();
    const textsOnDisk = () =>
      Object.values(readTree(site.folder))
        .flatMap((html) => /Text \w+ \d+ v\d+/.exec(html)?.[0] ?? [])
        .toSorted();

    async function expectFresh() {
      await expectSound(site.folder);
      const lists = [0, ...categories.map(({ id }) => id)];
      const parts = [
        ...ids.flatMap((id) => [PART.article(id), PART.sitemap(id)]),
        ...lists.flatMap((id) => [PART.front(id), ...[0, 1, 2, 3, 4, 5].map((sheet) => PART.archive(id, sheet))]),
        ...images.flatMap((name) => (name ? PART.image(name) : [])),
        PART.frame,
        PART.style,
        PART.redirects,
        PART.listSitemap,
        PART.sitemapIndex,
      ];
      const fresh = [];
      for await (const { files } of renderParts(db, (await liveRelease(db, projectId))!, [...new Set(parts)]))
        fresh.push(...files);
      expect(readTree(site.folder)).toEqual(
        Object.fromEntries(fresh.map((file) => [file.path, bytesOf(file).toString()])),
      );
    }

    const steps = fc.sample(fc.noBias(step), { seed, numRuns: STEPS });
    steps[0]!.kind = 'publish';
    for (const [at, { kind, pick, count, languages: chosen }] of steps.entries()) {
      const some = Array.from(
        { length: kind === 'publish' ? count : Math.ceil(count / 2) },
        (_, offset) => ids[(pick + offset) % ids.length]!,
      );
      const masterId = some[0]!;
      const pages = (kind === 'edit' ? [masterId] : some).flatMap((id) =>
        chosen.map((language) => ({ masterId: id, language })),
      );
      const category = categories[pick % categories.length]!;
      const language = languages[pick % languages.length]!;
      const actions = {
        publish: () =>
          site.approve(
            ...pages.map((page) => {
              const text = `Text ${page.language} ${page.masterId} v${at}`;
              approved.set(`${page.language} ${page.masterId}`, text);
              const body = `${text} links to [one](ID_${ids[(page.masterId * 7) % ids.length]}) and [two](ID_${ids[pick % ids.length]}).`;
              return {
                ...page,
                title: `Title ${(page.masterId + at) % 9}`,
                description: `About ${page.masterId}`,
                body,
              };
            }),
          ),
        edit: (): Promise<unknown> => actions.publish(),
        async rename() {
          const page = await db.page
            .findFirstOrThrow({ where: { masterId: { lte: masterId } }, orderBy: { masterId: 'desc' } })
            .catch(() => null);
          if (page) await act(changePageSlug, { pageId: page.id, slug: `moved ${page.id} ${at % 2}` });
        },
        withdraw: () =>
          act(async (unit) => {
            for (const page of pages.filter((one) => languages.includes(one.language))) {
              withdrawn.add(`${page.language} ${page.masterId}`);
              await withdraw(unit, { projectId, ...page });
            }
          }, {}),
        restore: () =>
          act(async (unit) => {
            for (const page of pages)
              if (withdrawn.delete(`${page.language} ${page.masterId}`)) await restore(unit, { projectId, ...page });
          }, {}),
        async rollback() {
          const [runId, texts] = [...textsByRun][pick % textsByRun.size]!;
          await act(rollBack, { runId });
          await expectFresh();
          expect(textsOnDisk()).toEqual(texts);
          await act(setReleasesByHand, { byHand: false });
        },
        cover: () => act(setCover, { masterId, name: images[count % 3]! }),
        async category() {
          const text = { name: `Name ${at}`, description: '', slug: `name-${at}`, sourceSha256: '' };
          const key = { categoryId: category.id, language };
          await db.categoryTranslation.upsert({
            where: { categoryId_language: key },
            create: { ...key, ...text },
            update: text,
          });
          await (count % 2
            ? act(changeCategorySlug, { ...key, slug: `topic ${at}` })
            : act((unit) => markSiteForRelease(unit, projectId), {}));
        },
        async move() {
          await db.article.updateMany({
            where: { id: { in: some } },
            data: { categoryId: leaves[pick % 3]?.id ?? null },
          });
          await act((unit) => markSiteForRelease(unit, projectId), {});
        },
        theme: () => act(saveTheme, { theme: count % 2 ? { name: `Site ${at}` } : { logo: images[pick % 3] } }),
        async languages() {
          languages = [...new Set(['en', ...chosen])];
          const rows = projectLanguages.filter(({ code }) => languages.includes(code));
          await db.projectLanguage.deleteMany({ where: { code: { notIn: languages } } });
          await db.projectLanguage.createMany({ data: rows, skipDuplicates: true });
          await act((unit) => markSiteForRelease(unit, projectId), {});
        },
      };
      await actions[kind]();

      await expectFresh();
      const expected = [...approved].filter(([key]) => !withdrawn.has(key) && languages.includes(key.slice(0, 2)));
      expect(textsOnDisk()).toEqual(expected.map(([, text]) => text).toSorted());
      textsByRun.set((await site.liveRun()).id, textsOnDisk());
    }
  },
);
