import { shorten } from '@/domain/document/plain-text';
import { baseLanguage } from '@/domain/languages';
import { type Random, seeded } from '@/domain/writing/seeded';
import { expansion } from '@/domain/writing/tokens';
import type { WireReplies, WireRequests } from '@/domain/writing/wire';
import { capitalized, createProse, withCode } from './prose';
import { codeOf } from './write-blocks';

type Planning = WireRequests['category_gen'];

/** What each level adds to its parent's name. */
const LEVELS = [
  'planning|equipment|maintenance|safety|services|projects|training|design|research|standards|supplies|records',
  'for beginners|for families|for small firms|for schools|for experts|for clubs|for students|for teams|for charities|for retirees|for volunteers|for landlords',
  'in winter|in summer|in cities|in villages|at work|on the move|in spring|in autumn|on the coast|in the hills|at night|at weekends',
].map((level) => level.split('|'));

/** A pattern per intent, with the aspects that fill its `*`. `@` is the category. */
const TITLES = [
  ['How to * @', 'organise|improve|simplify|document|measure|schedule|explain|assess|share|restart'],
  ['Why * matters in @', 'timing|quality|patience|routine|teamwork|accuracy|comfort|trust|order|scale'],
  ['What is * in @?', 'a baseline|an audit|efficiency|a pilot|capacity|a handover|a backlog|risk|scope|a milestone'],
  [
    '@: *',
    'new vs used|simple vs advanced|owned vs rented|fast vs thorough|shared vs private|manual vs automatic|fixed vs flexible|early vs late|large vs small|paper vs digital',
  ],
  ['A * checklist for @', 'weekly|starter|yearly|monthly|handover|daily|storage|travel|repair|closing'],
  ['The cost of * in @', 'delays|advice|upgrades|insurance|mistakes|storage|transport|repairs|energy|licences'],
  [
    'Pros and cons of * in @',
    'outsourcing|automation|subscriptions|templates|leasing|kits|apps|contracts|sharing|courses',
  ],
  ['Common questions on * in @', 'permits|warranties|deadlines|paperwork|funding|privacy|liability|waste|noise|access'],
  ['Where to find * for @', 'advisers|workshops|suppliers|mentors|grants|courses|inspectors|partners|tools|spares'],
].map(([pattern, aspects]) => ({ pattern: pattern!, aspects: aspects!.split('|') }));

const LONGEST_SUBJECT = 55;

function inSentence(name: string): string {
  return /^\p{Lu}\p{Ll}*(?: \P{Lu}*)?$/u.test(name) ? name.charAt(0).toLowerCase() + name.slice(1) : name;
}

function subjectOf({ topic, path }: Planning): string {
  return inSentence(shorten(path.at(-1)?.name ?? topic, LONGEST_SUBJECT));
}

/** `count` names that are not taken: from `candidates` in English, and then, or in other languages, made up. */
function fresh(request: Planning, candidates: string[], makeUp: (random: Random) => string): string[] {
  const taken = new Set(request.existing.map((name) => name.toLowerCase()));
  const isEnglish = baseLanguage(codeOf(request.language)) === 'en';
  const names = isEnglish ? candidates.filter((name) => !taken.has(name.toLowerCase())) : [];
  const random = seeded(JSON.stringify([request.topic, request.path, taken.size]));
  while (names.length < request.count) names.push(makeUp(random));
  return names.slice(0, request.count).map(capitalized);
}

export function writeCategories(request: Planning): WireReplies['category_gen'] {
  const language = codeOf(request.language);
  const prose = createProse(language);
  const scale = expansion('en', language);
  const candidates = (LEVELS[request.path.length] ?? []).map((addition) => `${subjectOf(request)} ${addition}`);
  const categories = fresh(request, candidates, (random) => prose.text(random, 30 * scale)).map((name) => ({
    name,
    description:
      baseLanguage(language) === 'en'
        ? `What to know about ${inSentence(name)}, and where to begin.`
        : prose.text(seeded(name), 85 * scale) + prose.punctuate('.'),
  }));
  return { categories };
}

export function writeTitles(request: Planning): WireReplies['article_titles'] {
  const language = codeOf(request.language);
  const prose = createProse(language);
  const candidates = TITLES[0]!.aspects.flatMap((_, round) =>
    TITLES.map(({ pattern, aspects }) => pattern.replace('*', aspects[round]!).replace('@', () => subjectOf(request))),
  );
  const makeUp = (random: Random): string => withCode(prose.text(random, 60 * expansion('en', language)), random);
  return { titles: fresh(request, candidates, makeUp) };
}

export function writeCategoryNames({
  within,
  section,
  markets,
}: WireRequests['category_transcreation']): WireReplies['category_transcreation'] {
  const names = markets.map((market) => {
    const code = codeOf(market.language);
    const prose = createProse(code);
    const random = seeded([code, ...within, section.name].join('\n'));
    const scale = expansion('en', code);
    const description = section.description && prose.text(random, section.description.length * scale);
    return {
      code,
      name: prose.text(random, 28 * scale),
      description: description && description + prose.punctuate('.'),
    };
  });
  return { names };
}
