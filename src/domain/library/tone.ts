import { baseLanguage } from '@/domain/languages';
import type { Tone } from '@/domain/sources/vocabulary';
import { foldedWords } from './words';

/** Model-written. Words are matched by their first six letters, or whole if they are shorter. */
const WORDS: Record<string, [positive: string, negative: string, negations: string]> = {
  en: [
    'good great best better excellent success win wins won victory peace improve benefit progress hope hopeful happy celebrate praise praised safe safer thrive thriving achieve breakthrough welcome delighted',
    'bad worse worst fail fails failed failure war attack kill kills killed death deaths dead crisis violence disaster fear fears danger threat loss losses fraud victim injured collapse damage scandal',
    'not no never without hardly t',
  ],
  fr: [
    'bon bons bonne meilleur excellent succès réussite victoire paix améliorer progrès espoir heureux célébrer féliciter joie bénéfique favorable satisfait prospère',
    'mauvais pire échec guerre attaque tué tués mort morts crise violence catastrophe peur danger menace perte pertes fraude victime blessé massacre conflit scandale',
    'pas jamais sans aucun aucune ni',
  ],
  de: [
    'gut gute guten besser beste ausgezeichnet erfolgreich sieg frieden hoffnung glücklich feiern freude lob gewinn vorteil gelungen positiv',
    'schlecht schlimm scheitern krieg angriff getötet tod tote toten krise gewalt katastrophe angst gefahr bedrohung verlust betrug opfer verletzt skandal',
    'nicht kein keine keinen nie ohne',
  ],
  es: [
    'bueno buena mejor mejora excelente éxito victoria paz progreso esperanza feliz celebrar alegría beneficio logro favorable',
    'malo mala peor fracaso guerra ataque muerte muertos crisis violencia desastre miedo peligro amenaza pérdida fraude víctima herido escándalo',
    'no nunca sin ni ningún',
  ],
  it: [
    'buono buona migliore eccellente vittoria pace progresso speranza felice celebrare gioia beneficio positivo ottimo',
    'cattivo peggiore fallimento guerra attacco ucciso morte morti crisi violenza disastro paura pericolo minaccia perdita frode vittima ferito scandalo',
    'non mai senza nessun',
  ],
  pt: [
    'bom boa melhor excelente sucesso vitória paz progresso feliz celebrar alegria benefício conquista positivo ótimo',
    'mau ruim pior fracasso guerra ataque morte mortos crise violência desastre medo perigo ameaça perda fraude vítima ferido escândalo',
    'não nunca sem nem nenhum',
  ],
  nl: [
    'goed goede beter beste uitstekend succes vrede hoop gelukkig blij vreugde voordeel winst positief',
    'slecht mislukt oorlog aanval gedood dood doden crisis geweld ramp angst gevaar dreiging verlies fraude slachtoffer gewond schandaal',
    'niet geen nooit zonder',
  ],
};

const STEM_LENGTH = 6;
const NEGATION_REACH = 2;
const stemOf = (word: string): string => word.slice(0, STEM_LENGTH);

const LEXICONS = new Map(
  Object.entries(WORDS).map(([language, [positive, negative, negations]]) => {
    const scored = (words: string, score: number): [string, number][] =>
      foldedWords(words).map((word) => [stemOf(word), score]);
    const scores = new Map([...scored(positive, 1), ...scored(negative, -1)]);
    return [language, { scores, negations: new Set(foldedWords(negations)) }];
  }),
);

/** Which way a text's loaded words clearly lean. Null for a language without a word list. */
export function toneOf(words: readonly string[], language: string): Tone | null {
  const lexicon = LEXICONS.get(baseLanguage(language));
  if (!lexicon) return null;
  let sum = 0;
  let hits = 0;
  for (const [at, word] of words.entries()) {
    const score = lexicon.scores.get(stemOf(word));
    if (!score) continue;
    const isNegated = words.slice(Math.max(0, at - NEGATION_REACH), at).some((one) => lexicon.negations.has(one));
    sum += isNegated ? -score : score;
    hits++;
  }
  if (Math.abs(sum) < Math.max(2, hits / 3, words.length / 200)) return 'neutral';
  return sum > 0 ? 'positive' : 'negative';
}
