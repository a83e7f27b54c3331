import { deviation } from '../compare/length-model';
import { type Fault, isByModel, type Subject } from '../subject';

const LONG_TITLE = 110;
const LONGEST_TITLE = 220;
const LONG_DESCRIPTION = 160;
const MARKUP = /^#{1,6} |\*\*\S[^*]*\*\*|\]\(|<\/[a-z\d]+>|^```/;
const STAND_IN =
  /^[[(<{]*(?:untitled|title|titel|titre|título|titolo|todo|tbd|n\/a|null|undefined|none|lorem ipsum.*|(?:insert|your) title.*|title (?:goes )?here)[\])>}]*$|^(?:title|titel|titre|título|titolo|tytuł|headline) ?: /i;

/** Check 10: the title can head a page and give it a slug, and the description fits a search result. */
export function* checkMetadata({ passages, comparison }: Subject): Iterable<Fault> {
  const [title, description] = passages;
  if (title?.kind !== 'title' || !description) return;
  const sourceTitle = comparison?.sources[0];
  const isNew = (pattern: RegExp): boolean =>
    pattern.test(title.block.text) && !pattern.test(sourceTitle?.block.text ?? '');
  if (title.block.text.trim() === '') yield [title, 'blocking', 'The title is empty.'];
  else if (!/[\p{L}\d]/u.test(title.block.text))
    yield [title, 'blocking', 'The title has no letter or digit to make a slug from.'];
  else if (isByModel(title)) {
    const off = comparison && sourceTitle ? deviation(sourceTitle.size, title.size, comparison.ratio) : 0;
    if (isNew(MARKUP)) yield [title, 'doubt', 'The title holds markup, which would be shown as it is.'];
    else if (isNew(STAND_IN) && title.prose !== sourceTitle?.prose)
      yield [title, 'doubt', 'The title is a label or a stand-in.'];
    else if (off < -4 || off > 5.5) {
      yield [title, 'doubt', `The title is far ${off < 0 ? 'shorter' : 'longer'} than its source.`];
    } else if (title.size > LONG_TITLE) {
      const isTooLong = title.size > LONGEST_TITLE && (!sourceTitle || off > 3);
      yield [
        title,
        isTooLong ? 'doubt' : 'warning',
        `The title has ${title.prose.length} characters; search results show about 60.`,
      ];
    }
  }
  if (!isByModel(description)) return;
  if (description.prose.length > LONG_DESCRIPTION) {
    yield [
      description,
      'warning',
      `The description has ${description.prose.length} characters; search results show about ${LONG_DESCRIPTION}.`,
    ];
  }
}
