import type { Document } from '@/domain/document/document';
import { makeDocument } from '@/domain/document/make-document';
import { TARGET_WORD_COUNTS } from '@/domain/intents';
import type { CategoryText, DraftTask } from './tasks';

// Stand-ins of a usual size, for estimating and previewing requests whose subject does not exist yet.

export const SAMPLE_PATH: CategoryText[] = [
  {
    name: 'Choosing and buying',
    description: 'What the options are, how they differ and which of them suits which need.',
  },
  { name: 'Comparing offers', description: 'How to read an offer, what it should include and which questions to ask.' },
  { name: 'Warranties and service', description: 'What a warranty covers, how long it lasts and how to make a claim.' },
];

export const SAMPLE_DRAFT: DraftTask = {
  masterId: 1,
  title: 'How to compare two warranties before signing a contract',
  intent: 'how_to',
  targetWordCount: TARGET_WORD_COUNTS.how_to,
  category: { id: 1, template: null, path: SAMPLE_PATH },
  links: [
    { masterId: 2, title: 'What is an extended warranty, and who needs one?' },
    { masterId: 3, title: 'Service contract vs paying for each repair' },
    { masterId: 4, title: 'Why warranty claims are turned down' },
  ],
};

export const SAMPLE_DIGEST: DraftTask = {
  ...SAMPLE_DRAFT,
  title: 'Warranties and service #1',
  targetWordCount: 120,
  context: {
    isDigest: true,
    skills: [],
    passages: [
      {
        id: 'SRC_1.1',
        assetId: 1,
        title: 'New warranty terms',
        url: null,
        text: 'The maker now covers labour for 3 years.',
      },
    ],
  },
};

export function sampleDocument(): Document {
  return makeDocument(
    {
      title: SAMPLE_DRAFT.title,
      description: 'Compare what each warranty covers and excludes before you look at how long it lasts.',
      body: `Compare the exclusions first. A 5-year warranty on parts alone can be worth less than 2 years with labour.

## What to ask

- Who does the repair, and within how many days?
- Does it require a [service contract](ID_3)?`,
    },
    'model',
  );
}
