import { expect, test } from 'vitest';
import { renderBlocks } from '@/domain/document/render';

test.each([
  ['<a id="costs"></a>Here', 0],
  ['<A NAME=costs></A>Here', 0],
  ["<div id='costs'>Here</div>", 0],
  ['`<a id="costs">`', 1],
  ['<!-- <a id="costs"> -->', 1],
])('a former anchor is on the page once beside %s', (other, inHeading) => {
  const { html } = renderBlocks([
    { kind: 'heading', text: '## Prices', by: 'person', anchor: 'prices', formerAnchors: ['costs'] },
    { kind: 'paragraph', text: other, by: 'person' },
  ]);
  expect(html.match(/ id="costs"/g)).toHaveLength(1);
  expect(html.match(/<span id="costs"/g) ?? []).toHaveLength(inHeading);
});
