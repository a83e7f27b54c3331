import { bodyOf, descriptionOf, type Document, titleOf } from '@/domain/document/document';
import { resolveReferences } from '@/domain/document/references';
import { renderBlocks } from '@/domain/document/render';
import { type Grounding, publicSources } from '@/domain/knowledge/grounding';
import type { Language } from '@/domain/languages';
import { each, escape } from '@/domain/site/theme/html';
import { shippedWords } from '@/domain/site/theme/words';

const SMALL = 'margin:24px 0 0;font-size:13px;color:#555555';

/** Mail programs drop style sheets, so each element carries its own. */
const STYLES: Record<string, string> = {
  h1: 'margin:0 0 16px;font-size:28px;line-height:1.2',
  h2: 'margin:28px 0 8px;font-size:20px;line-height:1.3',
  h3: 'margin:20px 0 8px;font-size:17px',
  p: 'margin:0 0 14px',
  a: 'color:#1a56b0',
  th: 'padding:4px 8px;border-bottom:1px solid #dddddd',
  td: 'padding:4px 8px',
};

function styled(html: string): string {
  return html.replace(
    /<(h[123]|p|a|t[hd])(?=[ >])(?![^<>]* style=)/g,
    (open, tag: string) => `${open} style="${STYLES[tag]}"`,
  );
}

/** An issue as one HTML file that needs no other: a single column, inline styles and absolute links. */
export function renderEmail(
  document: Document,
  { code, direction }: Pick<Language, 'code' | 'direction'>,
  grounding: Grounding | undefined,
): string {
  const words = shippedWords(code);
  const title = escape(titleOf(document));
  const body = resolveReferences(renderBlocks(bodyOf(document)).html, () => undefined);
  const items = each(
    publicSources(grounding),
    (source) => `<li><a href="${escape(source.address)}">${escape(source.title)}</a> (${escape(source.host)})</li>`,
  );
  const sources = items && `<h2>${escape(words.sources)}</h2><ol>${items}</ol>`;
  const notices = [
    document.blocks.some(({ by }) => by === 'model') ? words.machineText : '',
    document.blocks.some(({ demo }) => demo) ? words.demo : '',
  ].filter(Boolean);
  return `<!doctype html>
<html lang="${escape(code)}" dir="${direction}">
<head><meta charset="utf-8"><meta name="viewport" content="width=device-width, initial-scale=1"><title>${title}</title></head>
<body style="margin:0;background:#f4f4f2">
<div style="display:none;max-height:0;overflow:hidden">${escape(descriptionOf(document))}</div>
<table role="presentation" align="center" width="100%" cellpadding="0" cellspacing="0" style="max-width:600px;background:#ffffff"><tr>
<td dir="${direction}" style="padding:28px;font-family:Georgia,serif;font-size:16px;line-height:1.55;color:#1c1c1c">
${styled(`<h1>${title}</h1>\n${body}${sources}`)}
${each(notices, (notice) => `<p style="${SMALL}">${escape(notice)}</p>`)}
</td></tr></table>
</body>
</html>
`;
}
