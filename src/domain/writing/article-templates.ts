export const TEMPLATE_KEYS = ['A', 'B', 'C', 'D', 'E', 'F', 'G', 'H'] as const;
export type TemplateKey = (typeof TEMPLATE_KEYS)[number];

/** The shape that a category's articles share. Each suits any intent, since one category holds them all. */
export const ARTICLE_TEMPLATES: Record<TemplateKey, { name: string; outline: string }> = {
  A: {
    name: 'Essentials first',
    outline: 'The answer; what most readers need, in falling order of importance; the exceptions; what to do next.',
  },
  B: {
    name: 'Walk-through',
    outline: 'The answer; what to know or have ready; the stages in the order they are met; how to check the result.',
  },
  C: {
    name: 'Decision guide',
    outline: 'The answer; the criteria that decide; the options against them, in a table; which suits whom.',
  },
  D: {
    name: 'Problem and remedy',
    outline: 'The answer; how the problem shows itself; its causes, likeliest first, each with its remedy; prevention.',
  },
  E: {
    name: 'Key points',
    outline: 'The answer; three to five key points as a list; a section that supports each; the limits of the advice.',
  },
  F: {
    name: 'Worked example',
    outline: 'The answer; one plainly hypothetical case followed from start to finish; what changes in other cases.',
  },
  G: {
    name: 'Belief and fact',
    outline:
      'The answer; what people commonly assume, each set against what is true and why; what follows in practice.',
  },
  H: {
    name: 'From basics to detail',
    outline: 'The answer; how it works in plain terms; how to apply that; the finer points; a short checklist.',
  },
};
