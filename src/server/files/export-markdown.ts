import { zipSync } from 'fflate';
import { chunks } from '@/domain/collections';
import { type LinkTargets, parseArticleReference, parseAssetReference } from '@/domain/document/references';
import { UserError } from '@/domain/errors';
import { writeHugoPage } from '@/domain/files/hugo-page';
import { hugoFrame } from '@/domain/files/hugo-site';
import { publicSources } from '@/domain/knowledge/grounding';
import { imagePath } from '@/domain/site/paths';
import { targetOf } from '@/domain/site/resolve-text';
import type { Cover } from '@/domain/site/site';
import { slugify } from '@/domain/slugs';
import { nestStrings } from '@/domain/strings/nest-strings';
import { stringsPath } from '@/domain/sync/objects';
import { loadRevisions } from '@/server/content/load-revisions';
import type { Tx } from '@/server/database/client';
import { loadGroundings } from '@/server/knowledge/groundings';
import { findStringPages } from '@/server/sync/deliverables';

interface ApprovedPage {
  masterId: number;
  language: string;
  revisionId: number;
  title: string;
  sourceTitle: string;
  slug: string | null;
  linkTargets: LinkTargets;
  isDemo: boolean;
  hasModelText: boolean;
  /** From the top of the tree down. */
  categories: string[];
  cover: Pick<Cover, 'name' | 'hotlink' | 'alt' | 'credit'> | null;
}

const PAGES_AT_ONCE = 500;
const HUGO_SLUGS = new Set(['index', 'categories']);
const MOST_ZIPPED_BYTES = 50_000_000;

/** Live pages come first, so that they keep their addresses. */
function loadApproved(tx: Tx, projectId: number): Promise<ApprovedPage[]> {
  return tx.$queryRaw`
    SELECT page.master_id AS "masterId", page.language, revision.id AS "revisionId", revision.title,
      meta.title AS "sourceTitle", live.slug, source.link_targets || page.link_targets AS "linkTargets",
      revision.is_demo AS "isDemo", revision.has_model_text AS "hasModelText",
      ARRAY(
        SELECT coalesce(named.name, category.name) FROM categories own
        LEFT JOIN categories parent ON parent.id = own.parent_id
        JOIN categories category ON category.id = ANY(ARRAY[own.id, parent.id, parent.parent_id])
        LEFT JOIN category_translations named ON named.category_id = category.id AND named.language = page.language
        WHERE own.id = article.category_id ORDER BY category.level) AS categories,
      (SELECT json_build_object('name', image.name, 'hotlink', hotlink, 'credit', credit,
          'alt', coalesce(alts ->> page.language, revision.title))
        FROM article_covers cover
        JOIN site_images image ON image.project_id = cover.project_id AND image.name = cover.image_name
        WHERE cover.master_id = page.master_id) AS cover
    FROM pages page
    JOIN project_languages language ON language.project_id = page.project_id AND language.code = page.language
    JOIN generated_contents revision ON revision.id = page.approved_revision_id
    JOIN article_masters article ON article.id = page.master_id AND title_status = 'approved'
    JOIN article_metas meta ON meta.master_id = page.master_id
    JOIN pages source ON source.master_id = page.master_id AND source.is_source
    LEFT JOIN publication_records live
      ON live.master_id = page.master_id AND live.language = page.language AND live.to_run IS NULL
    WHERE page.project_id = ${projectId} AND page.status <> 'skipped'
      AND NOT EXISTS (SELECT FROM string_files WHERE master_id = page.master_id)
      AND NOT EXISTS (SELECT FROM withdrawals WHERE master_id = page.master_id AND language IN (page.language, '*'))
    ORDER BY live.slug IS NULL, page.id`;
}

function assignSlugs(pages: readonly ApprovedPage[]): (masterId: number, language: string) => string | undefined {
  const taken = new Set<string>();
  const slugs = new Map<string, string>();
  for (const { masterId, language, title, slug: live } of pages) {
    let slug = live ?? slugify(title, language);
    // Hugo would write such a page over one of its own.
    while (HUGO_SLUGS.has(slug) || taken.has(`${language} ${slug}`)) slug += `-${masterId}`;
    taken.add(`${language} ${slug}`);
    slugs.set(`${language} ${masterId}`, slug);
  }
  return (masterId, language) => slugs.get(`${language} ${masterId}`);
}

function coverFields({ name, hotlink, alt, credit }: NonNullable<ApprovedPage['cover']>): object {
  return { image: hotlink ?? imagePath(name), alt, ...(credit && { credit }) };
}

/** Each file of a Hugo site that holds the project's approved texts. */
export async function* exportMarkdown(tx: Tx, projectId: number): AsyncGenerator<[path: string, bytes: Uint8Array]> {
  const pages = await loadApproved(tx, projectId);
  const stringPages = (await findStringPages(tx, projectId)).filter(({ revisionId }) => revisionId);
  if (pages.length + stringPages.length === 0)
    throw new UserError('No text is approved yet; approve an article first.');
  const { name, settings, languages } = await tx.project.findUniqueOrThrow({
    where: { id: projectId },
    include: { settings: true, languages: { orderBy: [{ isSource: 'desc' }, { publicationOrder: 'asc' }] } },
  });
  for (const [path, text] of hugoFrame(name, settings!.baseUrl, languages)) yield [path, Buffer.from(text)];

  const slugOf = assignSlugs(pages);
  const images = new Set<string>();
  function resolve(address: string, { linkTargets, language }: ApprovedPage): string | undefined {
    const target = targetOf(address, linkTargets);
    const image = parseAssetReference(target);
    if (image) {
      images.add(image);
      return `../../${imagePath(image)}`;
    }
    const article = parseArticleReference(target);
    const slug = article && slugOf(article.masterId, language);
    return slug && `../${slug}/${article.fragment && `#${article.fragment}`}`;
  }

  for (const some of chunks(pages, PAGES_AT_ONCE)) {
    const ids = some.map(({ revisionId }) => revisionId);
    const revisions = await loadRevisions(tx, ids);
    const groundings = await loadGroundings(tx, ids);
    for (const page of some) {
      const { masterId, language, hasModelText, isDemo, categories, cover } = page;
      if (cover) images.add(cover.name);
      const sources = publicSources(groundings.get(page.revisionId));
      const fields = {
        slug: slugOf(masterId, language),
        machine_written: hasModelText,
        ...(categories.length > 0 && { categories }),
        ...(cover && { cover: coverFields(cover) }),
        ...(isDemo && { demo: true }),
        ...(sources.length > 0 && { sources }),
      };
      const text = writeHugoPage(revisions(page.revisionId)!.document, fields, (address) => resolve(address, page));
      const stem = `${slugify(page.sourceTitle, languages[0]!.code)}-${masterId}`;
      yield [`content/${stem}.${language.toLowerCase()}.md`, Buffer.from(text)];
    }
  }
  for (const { name: file, language, revisionId } of stringPages) {
    const { document } = (await loadRevisions(tx, [revisionId]))(revisionId)!;
    yield [`static/${stringsPath(file, language)}`, Buffer.from(nestStrings(document))];
  }
  for (const names of chunks([...images], 20)) {
    for (const image of await tx.siteImage.findMany({ where: { projectId, name: { in: names } } })) {
      if (image.bytes) yield [`static/${imagePath(image.name)}`, image.bytes];
    }
  }
}

export async function zipMarkdown(tx: Tx, projectId: number): Promise<Uint8Array> {
  const files: Record<string, Uint8Array> = {};
  let size = 0;
  for await (const [path, bytes] of exportMarkdown(tx, projectId)) {
    files[path] = bytes;
    size += bytes.length;
    if (size > MOST_ZIPPED_BYTES) {
      throw new UserError('The export is larger than 50 MB; write it to a folder with forge export markdown.');
    }
  }
  return zipSync(files, { level: 1 });
}
