import fc from 'fast-check';
import { expect, test } from 'vitest';
import { carrySourceIdentity } from '@/domain/content/carry-identity';
import { applyEdits } from '@/domain/content/edit';
import { mergeSources } from '@/domain/content/merge';
import { bodyOf, type Document } from '@/domain/document/document';
import { makeDocument } from '@/domain/document/make-document';
import { FIVE } from './article';

const NOW = '2027-01-01T00:00:00.000Z';
const make = (blocks: string[]) =>
  makeDocument({ title: 'Title', description: 'Description', body: blocks.join('\n\n') }, 'person');
const base = make(FIVE);
const ids = bodyOf(base).map(({ id }) => id);
const origins = (blocks: string[], from = base) =>
  bodyOf(carrySourceIdentity(from, make(blocks))).map(({ id }) => bodyOf(from).findIndex((block) => block.id === id));

test('blocks keep their identity through edits, insertions, moves and deletions', () => {
  expect(origins([`${FIVE[3]} More.`, FIVE[0]!, 'Wholly rewritten.', FIVE[2]!, 'Quite new words.'])).toEqual([
    3, 0, 1, 2, -1,
  ]);
  expect(origins([FIVE[0]!, 'An insertion.', `Also, ${FIVE[1]}`, ...FIVE.slice(2)])).toEqual([0, -1, 1, 2, 3, 4]);
});

test('of two equal blocks, the one that stays keeps its own id', () => {
  expect(origins(['B', '## Example', 'C'], make(['## Example', 'B', '## Example', 'C']))).toEqual([1, 2, 3]);
});

test('a real draft does not inherit the demo’s mark with its title, and an edit keeps it on what it leaves', () => {
  const drafted = makeDocument({ title: 'Title', description: 'Description', body: FIVE.join('\n\n') }, 'model');
  const demo = { blocks: drafted.blocks.map((block) => ({ ...block, demo: true as const })) };
  expect(carrySourceIdentity(demo, drafted)).toEqual(drafted);
  expect(applyEdits(demo, { texts: {} }, { by: 'Editor', at: NOW })).toEqual(demo);
});

const edits = (side: string) =>
  fc.record({
    texts: fc.dictionary(fc.constantFrom(...ids), fc.constantFrom('edit', 'insert', 'delete')).map((changes) =>
      Object.fromEntries(
        Object.entries(changes).map(([id, change]) => {
          const text = FIVE[ids.indexOf(id)]!;
          return [id, { edit: `${text} ${side}`, insert: `${text}\n\n- ${side} ${id}`, delete: '' }[change]];
        }),
      ),
    ),
    order: fc.option(fc.shuffledSubarray(ids, { minLength: 5 }), { nil: undefined }),
  });

const textsOf = (document: Document) =>
  bodyOf(document).flatMap(({ text, conflicts = [] }) => [text, ...conflicts.map(({ proposal }) => proposal.text)]);

test('a three-way merge keeps all that either side wrote, once', () => {
  fc.assert(
    fc.property(edits('theirs'), edits('mine'), (theirEdits, myEdits) => {
      const [head, mine] = [theirEdits, myEdits].map((one) => applyEdits(base, one, { by: 'Editor', at: NOW })) as [
        Document,
        Document,
      ];
      const merged = textsOf(mergeSources(base, head, mine, NOW));
      const written = [...textsOf(head), ...textsOf(mine)].filter((text) => !FIVE.includes(text));
      const untouched = FIVE.filter((text) => textsOf(head).includes(text) && textsOf(mine).includes(text));
      expect(merged.toSorted()).toEqual([...written, ...untouched].toSorted());
      expect(textsOf(mergeSources(base, base, mine, NOW))).toEqual(textsOf(mine));
      expect(textsOf(mergeSources(base, head, base, NOW))).toEqual(textsOf(head));
    }),
    { seed: 5, numRuns: 400 },
  );
});
