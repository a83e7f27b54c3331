/** A stretch of masked Markdown. All but `words` stays as it is; a `break` ends a paragraph, list item or cell. */
export interface Part {
  kind: 'words' | 'break' | 'wrap' | 'emphasis' | 'markup' | 'figure';
  text: string;
}

const ITEM_START = /(?:^|\n)(?:[ \t>]*(?:[-*+]|\d{1,9}[.)]|#{1,6})[ \t]+(?:\[[ xX]\] )?)+[ \t>]*/;
const LINE_WITHOUT_WORDS = /\n[ \t>|:=-]*(?=\n|$)/;
const HARD_BREAK = /(?:\\|(?<= {2}))\n[ \t>]*/;
const BESIDE_A_TAG = /\n[ \t>]*(?=\{\d+\})|(?<=\})\n[ \t>]*/;
const CALLOUT_TITLE = /(?<=(?:^|\n)[ \t]{0,40}\{\d{1,4}\}) "|"(?=\n\n? {4})/;
const CELL_START = /\| */;
const TABLE_RULE = /^[ \t>|:]*-[ \t|:-]*$/m;

const LINK_END = /\]\((?:ID_\d+|\{\d+\})?(?: +(?:"[^"\n]*"|'[^'\n]*'))? *\)/;
const ESCAPE = /\\[!-/:-@[-`|~]/;
const SYMBOL_ENTITY = /&#?\w{1,12};(?<![a-z](?:acute|grave|uml|tilde|circ|cedil|squo);)/;

const SIGN = /(?:(?<![^\s(])[-−])?[$€£¥]?/;
const DIGITS = /(?<![A-Za-z\d])[A-Za-z]*\d[A-Za-z\d¼½¾]*(?:[.,:/-]\d[A-Za-z\d¼½¾]*)*/;
const UNIT = /(?: ?(?:%|°[CF]?|[€£$]|[万亿億千]|(?:[kMG]?(?:Wh?|B|Hz)|[kcm]?m|[km]?g|[ap]m)\b))?/;

function patternWith(...breaks: RegExp[]): RegExp {
  const kinds = {
    break: [ITEM_START, LINE_WITHOUT_WORDS, HARD_BREAK, BESIDE_A_TAG, CALLOUT_TITLE, ...breaks],
    wrap: [/(?:\n|^(?=[ \t>]))[ \t>]*/],
    emphasis: [/[*_~]+/],
    markup: [LINK_END, /!?\[|\]/, ESCAPE, /\{\d+\}/, SYMBOL_ENTITY, /:[a-z_]{1,40}:(?!\w)/],
    figure: [new RegExp(SIGN.source + DIGITS.source + UNIT.source)],
  };
  const groups = Object.entries(kinds).map(
    ([kind, list]) => `(?<${kind}>${list.map(({ source }) => source).join('|')})`,
  );
  return new RegExp(groups.join('|'), 'g');
}

const IN_PROSE = patternWith();
const IN_TABLES = patternWith(CELL_START);
const KEPT = ['break', 'wrap', 'emphasis', 'markup', 'figure'] as const;

export function partsOf(text: string): Part[] {
  const parts: Part[] = [];
  let from = 0;
  for (const { 0: kept, index, groups } of text.matchAll(TABLE_RULE.test(text) ? IN_TABLES : IN_PROSE)) {
    if (index > from) parts.push({ kind: 'words', text: text.slice(from, index) });
    parts.push({ kind: KEPT.find((kind) => groups![kind] !== undefined)!, text: kept });
    from = index + kept.length;
  }
  return from < text.length ? [...parts, { kind: 'words', text: text.slice(from) }] : parts;
}
