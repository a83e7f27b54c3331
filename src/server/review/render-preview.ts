import { escapeUTF8 } from 'entities';
import { applyEdits, type Edits } from '@/domain/content/edit';
import { type Block, bodyOf, descriptionOf, type Document, isPlainText, titleOf } from '@/domain/document/document';
import { withDerivedDescription } from '@/domain/document/make-document';
import {
  type LinkTargets,
  parseArticleReference,
  parseAssetReference,
  resolveReferences,
} from '@/domain/document/references';
import { renderBlocks } from '@/domain/document/render';
import { splitBlocks } from '@/domain/document/split-blocks';
import { found } from '@/domain/errors';
import type { Page } from '@/generated/prisma/client';
import type { RevisionOfPage } from '@/server/content/change-page';
import type { Tx } from '@/server/database/client';
import { findRevision } from './find-page';

/** The site's own rendering, with addresses that work in the console. */
type Render = (blocks: Block[]) => string;

export async function rendererOf(db: Tx, page: Pick<Page, 'projectId' | 'masterId' | 'linkTargets'>): Promise<Render> {
  const [{ slug }, source] = await Promise.all([
    db.project.findUniqueOrThrow({ where: { id: page.projectId } }),
    db.page.findFirstOrThrow({ where: { masterId: page.masterId, isSource: true } }),
  ]);
  // A translation falls back on its source's targets.
  const targets = new Map([source, page].flatMap(({ linkTargets }) => Object.entries(linkTargets as LinkTargets)));
  return (blocks) =>
    resolveReferences(renderBlocks(blocks).html, ({ kind, address }) => {
      const target = targets.get(address) ?? address;
      const [asset, article] = [parseAssetReference(target), parseArticleReference(target)];
      if (asset) return { address: `/api/images/${page.projectId}/${asset}` };
      if (article) return { address: `/p/${slug}/articles?article=${article.masterId}` };
      return kind === 'link' && target.startsWith('#') ? { address: target } : undefined;
    });
}

/** Renders a document's blocks one by one. What shows nothing by itself, such as a footnote, is shown as it is written. */
export function blockRenderer(render: Render, document: Document): (block: Block) => string {
  const definitions = document.blocks.filter(({ kind }) => kind === 'definition');
  return (block) => {
    if (isPlainText(block)) return `<p>${escapeUTF8(block.text)}</p>`;
    const mayRefer = block.kind !== 'code' && block.kind !== 'definition' && block.text.includes('[');
    // Both languages stand on one screen, where their anchors would clash with each other and with the console's.
    const html = render([block, ...(mayRefer ? definitions : [])]).replace(/(<[a-z][^<>]*?) id="[^"]*"/g, '$1');
    return /<(?:img|hr)\b|(?:^|>)\s*[^\s<]/.test(html) ? html : `<pre>${escapeUTF8(block.text)}</pre>`;
  };
}

export async function previewBlock(db: Tx, input: RevisionOfPage & { blockId: string; text: string }): Promise<string> {
  const { page, revision } = await findRevision(db, input);
  const block = found(
    revision.document.blocks.find(({ id }) => id === input.blockId),
    'block',
  );
  const parts = isPlainText(block) ? [{ text: input.text }] : splitBlocks(input.text);
  const renderBlock = blockRenderer(await rendererOf(db, page), revision.document);
  return parts.map((part) => renderBlock({ ...block, ...part })).join('');
}

export interface PagePreview {
  title: string;
  description: string;
  html: string;
}

/** The whole page as it would be with some unsaved edits. */
export async function previewPage(db: Tx, input: RevisionOfPage & Edits): Promise<PagePreview> {
  const { page, revision } = await findRevision(db, input);
  const document = withDerivedDescription(applyEdits(revision.document, input, { by: '', at: '' }));
  const render = await rendererOf(db, page);
  return { title: titleOf(document), description: descriptionOf(document), html: render(bodyOf(document)) };
}
