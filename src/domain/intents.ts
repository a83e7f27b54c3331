export const INTENTS = [
  'definition',
  'how_to',
  'comparison',
  'list',
  'review',
  'faq_cluster',
  'local',
  'transactional',
  'informational',
] as const;

export type Intent = (typeof INTENTS)[number];

export const INTENT_LABELS: Record<Intent, string> = {
  definition: 'Definition',
  how_to: 'How-to',
  comparison: 'Comparison',
  list: 'List',
  review: 'Review',
  faq_cluster: 'FAQ',
  local: 'Local',
  transactional: 'Buying',
  informational: 'Explainer',
};

export const TARGET_WORD_COUNTS: Record<Intent, number> = {
  definition: 700,
  how_to: 1200,
  comparison: 1300,
  list: 1200,
  review: 1200,
  faq_cluster: 1000,
  local: 800,
  transactional: 900,
  informational: 1100,
};

/** The first rule that matches decides. They know English, and the commonest wordings of six more languages. */
const RULES: [Intent, string][] = [
  [
    'faq_cluster',
    'faqs?|frequently asked|(common|your|top)(?= .*questions)|questions,? answered|questions and answers|q&a|häufige fragen|questions fréquentes|preguntas frecuentes|domande frequenti|veelgestelde vragen|perguntas frequentes',
  ],
  [
    'comparison',
    'vs|versus|compared?|comparing|comparison|differences? between|which is (better|best|right)|alternatives? to|\\p{L}*vergleich|unterschied|comparatif|différence entre|comparativa|diferencia entre|confronto|differenza tra|vergelijking|verschil tussen|comparação',
  ],
  [
    'list',
    '^(the |top |die |les |los |las |i |le |de |os |as )*\\d{1,3}(?= (?!kw|percent|years?))|top \\d+|checklist|list of|checkliste',
  ],
  [
    'local',
    'near (me|you)|nearby|in (your|my) (area|city|region|town)|local|where to (find|get)|in der nähe|près de chez|cerca de (mí|ti)|vicino a (me|te)|in de buurt|perto de (mim|si)',
  ],
  [
    'review',
    'reviews?|reviewed|tested|worth (it|the)|pros and cons|verdict|im test|erfahrungen|vor- und nachteile|avis|avantages et inconvénients|opiniones|recensione|voor- en nadelen|análise',
  ],
  [
    'transactional',
    'buy|buying|buyer.s|prices?|pricing|costs?|how much (is|does|do|will)|cheap|cheapest|deals?|discounts?|quotes?|hire|hiring|kaufen|kosten|kostet|preise?|acheter|prix|coûte?|comprar|precios?|cuesta|prezzi|prezzo|costa|kopen|prijs|preços?',
  ],
  [
    'how_to',
    'how (to|do i|can i|do you)|step[- ]by[- ]step|tutorial|diy|guide(?= to \\p{L}+ing)|anleitung|schritt für schritt|wie man|^comment|^cómo|^come|^hoe|^como',
  ],
  [
    'definition',
    '^what (is|are)|mean(?=\\?|$)|definition|meaning of|defined|glossary|^was (ist|sind)|^qu.est-ce|définition|^qué (es|son)|^(che )?cos.è|^wat (is|zijn)|^o que (é|são)',
  ],
  ['list', 'best|ideas|tips|examples|besten|tipps|meilleure?s|mejores|migliori|beste|melhores'],
];

const PATTERNS = RULES.map(
  ([intent, words]) => [intent, new RegExp(`(?<!\\p{L})(?:${words})(?!\\p{L})`, 'iu')] as const,
);

function matchingRule(title: string): readonly [Intent, RegExp] | undefined {
  return PATTERNS.find(([, pattern]) => pattern.test(title));
}

const unquoted = (title: string): string => title.replace(/^[^\p{L}\d]+/u, '');

export function classifyIntent(title: string): Intent {
  return matchingRule(unquoted(title))?.[0] ?? 'informational';
}

export function withoutIntentWords(title: string): string {
  const text = unquoted(title);
  const pattern = matchingRule(text)?.[1];
  return pattern ? text.replace(new RegExp(pattern, 'giu'), ' ') : text;
}
