import { expect, test } from 'vitest';
import type { Adaptation } from '@/domain/document/document';
import { checkDocument } from '@/domain/qa/check-document';
import { documentOf, held } from './support';

const NAMES = '\n\nIt is Stockholm, Bergen, Trondheim, Tampere, Malmö, Riga, Kaunas, Gdansk.';

/** The names show a close rendering, which must keep what its source says in words too. */
function factsHeld(language: string, english: string, translation: string, adaptations?: Adaptation[]) {
  const document = { ...documentOf('Title', translation + NAMES), unaligned: true as const };
  document.blocks[2]!.adaptations = adaptations;
  const source = { document: documentOf('Title', english + NAMES), language: 'en' };
  return held(checkDocument({ document, language, source })).filter(({ check }) => check === 'facts');
}

test.for([
  ['de', '1,200 homes', '1.200 Häuser', '1.020 Häuser'],
  ['fr', '1,200.5 tonnes', '1\u202F200,5 tonnes', '1,2005 tonnes'],
  ['de', 'at 3pm', 'um 15 Uhr', 'um 16 Uhr'],
  ['fr', 'at 3:30 p.m.', 'à 15 h 30', 'à 15 h 03'],
  ['fi', 'at 7 a.m.', 'klo 7.00', 'klo 19.00'],
  ['it', 'five rooms', '5 stanze', 'sette stanze'],
  ['de', '21 rooms', 'einundzwanzig Zimmer', 'einunddreißig Zimmer'],
  ['fr', '92 rooms', 'quatre-vingt-douze pièces', 'quatre-vingt-deux pièces'],
  ['fi', 'twelve rooms', 'kahdessatoista huoneessa', 'huoneessa'],
  ['ga', 'three years', 'trí bliana', 'trí mhí'],
  ['pl', 'two hundred people', '200 osób', '300 osób'],
  ['es', '10 miles away', 'a 16 km', 'a 10 km'],
  ['de', '10 to 20 miles', '16 bis 32 Kilometer', '16 bis 36 Kilometer'],
  ['sv', '6 feet 2 inches', '1,88 meter', '1,48 meter'],
  ['nl', 'at 68 °F', 'bij 20 °C', 'bij 68 °C'],
  ['da', 'about 80 degrees', 'omkring 27 grader', 'omkring 37 grader'],
  ['cs', 'over half an inch', 'nad 13 mm', 'nad 31 mm'],
  ['el', '10 inches', '25 εκατοστά', '25 εκατομμύρια'],
  ['fi', '85 mph', '38 metriä sekunnissa', '83 metriä sekunnissa'],
  ['fr', '5 miles (8 km)', '8 km', '9 kg'],
  ['de', 'the 19th century', 'das 19. Jahrhundert', 'das 18. Jahrhundert'],
  ['de', 'a 1-0 win', 'ein 1:0', 'ein 0:0'],
  ['hu', '3.1 million and 2.5 million', '3,1 és 2,5 millió', '1,3 és 2,5 millió'],
  ['sv', '100 percent sure', 'helt säker', '90 procent säker'],
  ['de', 'at -5 °C', 'bei minus 5 °C', 'bei 5 °C'],
  ['de', '8 kW', '8 Kilowatt', '8 kWh'],
  ['cs', '48 hours', 'dva dny', '48 dní'],
  ['es', '£2.8bn', '2800 millones de libras', '2,8 billones de libras'],
  ['pt', '$3 billion', '3 mil milhões de dólares', '3 mil milhões de euros'],
  ['nl', '1.5 million people', 'anderhalf miljoen mensen', '1,5 miljard mensen'],
  ['de', 'half a million', '500.000', '50.000'],
  ['fr', 'some 40 per cent', 'environ 40 %', 'environ 40'],
  ['de', 'on 30 September 2018', 'am 30.09.2018', 'am 30.08.2018'],
  ['pl', 'in July', 'w lipcu', 'w czerwcu'],
  ['el', 'on Tuesday', 'την Τρίτη', 'την Πέμπτη'],
  ['it', 'in the 1930s', 'negli anni ’30', 'negli anni ’40'],
  ['fr', 'the 20th century', 'le XXe siècle', 'le 1800'],
  ['de', 'version 1.2.3', 'Version 1.2.3', 'Version 1.3.2'],
  ['de', 'two dozen people', '24 Leute', 'drei Dutzend Leute'],
  ['es', 'one in five people', 'el 20 % de la gente', 'una de cada seis personas'],
  ['fr', 'add 3/4 of it', 'ajoutez-en trois quarts', 'ajoutez-en 3/5'],
  ['fr', 'inflate to 32 psi', 'gonflez à 2,2 bars', 'gonflez à 23 psi'],
  ['de', 'it weighs 7lb 8oz', 'es wiegt 3,4 kg', 'es wiegt 4,3 kg'],
  ['de', 'for 1 hour 30 minutes', '90 Minuten lang', '1 Stunde 40 Minuten lang'],
  ['de', 'at 7:30', 'um halb acht', 'um 8:30'],
  ['fr', 'dinner at seven', 'dîner à 19 heures', 'dîner à 18 heures'],
  ['de', 'on Friday night', 'in der Nacht zum Samstag', 'in der Nacht zum Montag'],
  ['cs', 'it cost £20', 'stálo to 20 liber, tedy asi 580 korun', 'stálo to 580 korun'],
  ['el', 'Covid-19 spread', 'ο κορονοϊός εξαπλώθηκε', 'ο Covid-18 εξαπλώθηκε'],
  ['de', 'tens of thousands came', 'mehrere 10.000 kamen', 'es kamen 43.500'],
  ['pl', 'a 22-year-old man', 'dwudziestodwuletni mężczyzna', 'dwudziestotrzyletni mężczyzna'],
  ['el', 'a 22-year-old man', 'ένας εικοσιδυάχρονος', 'ένας άντρας'],
  ['hr', 'for 11 years', 'jedanaest godina', 'devet godina'],
  ['ga', 'for 19 years', 'naoi mbliana déag', 'naoi mbliana'],
  ['bg', 'thirteen people', 'тринайсет души', 'деветнайсет души'],
  ['de', 'the 6-foot-5 player', 'der 1,96 Meter große Spieler', 'der 1,56 Meter große Spieler'],
  ['fr', 'a woman in her late 40s', 'une femme de près de 50 ans', 'une femme de près de 70 ans'],
  ['pl', 'the next 48 hours', 'najbliższe dwie doby', 'najbliższe 84 godziny'],
  ['sv', '50 miles away', 'åtta mil bort', 'tre mil bort'],
  ['ro', 'a 550 pound hog', 'un porc de aproximativ 300 kg', 'un porc de aproximativ 550 kg'],
  ['pt', 'a 550 pound hog', 'um porco de 249 quilos', 'um porco de 227 quilos'],
  ['lv', '30 yards out', '27 metrus (30 jardus)', '2 metrus (30 jardus)'],
  ['de', 'both chains, two months ago', 'beide Ketten, vor zwei Monaten', 'beide Ketten, vor zwei Jahren'],
  ['fr', 'two vans at 2pm', 'deux fourgons à 14 h', 'deux fourgons à h'],
  ['hu', 'his brace made it 2-0', 'duplázott, így 2–0 lett', 'duplázott, így –0 lett'],
  ['de', 'a 650 pound pig', 'ein 295 Kilo schweres Schwein', 'ein 299 Kilo schweres Schwein'],
  ['fr', '60 miles north', 'à 96 km au nord', 'à 93 km au nord'],
  ['de', '12 square miles', '31 km²', '13 km²'],
  ['lv', '10 inches', '10 collas (~25,4 cm)', '10 collas (~52,4 cm)'],
  ['cs', 'he is 5ft 7in', 'měří 1 metr 70', 'měří 1 metr 20'],
  ['de', 'at 19:45 BST', 'um 20.45 Uhr', 'um 14.45 Uhr'],
  ['lt', 'at 4.40 am on Thursday', 'ketvirtadienį 4.40 val.', 'ketvirtadienį val.'],
  ['lt', 'for 10 years', '10 m.', '10 km'],
  ['sv', 'closed for 48 hours', 'stängt i två dygn', 'stängt i timmar'],
  ['es', 'in the 1930s', 'en los años treinta del siglo XX', 'en los años del siglo XX'],
  ['de', 'in the early 2000s', 'zu Beginn des Jahrhunderts', 'zu Beginn der Jahre'],
  ['pl', '250,000 people', 'ćwierć miliona ludzi', 'pół miliona ludzi'],
  ['de', 'in 1min 31.387sec', 'in 1:31,387 Minuten', 'in 1:31,837 Minuten'],
  ['fr', 'both chains, two months ago', 'les deux chaînes, il y a deux mois', 'les deux chaînes, il y a deux ans'],
  ['es', '1 to 4 inches, then 2 to 3 inches', 'de 2 a 10 cm, luego de 5 a 8 cm', 'de 2 a 10 cm, luego de 5 a 18 cm'],
  ['sk', 'at Saturday’s match', 'v sobotnom zápase', 'v utorkovom zápase'],
  ['cs', 'born on March 3 1933', 'narozena 3. března 1933', 'narozena 7. března 1933'],
  ['sv', 'born on March 3 1933', 'född den 3 mars 1933', 'född den 3 april 1933'],
  ['nl', 'from Jan. 1', 'vanaf de eerste januari', 'vanaf 9 januari'],
  ['it', 'at the end of March', 'a fine marzo', 'a fine agosto'],
  ['da', 'on Sundays', 'om søndagen', 'om onsdagen'],
  [
    'de',
    'It rained on Monday. It snowed on Friday.',
    'Am Montag regnete es. Am Freitag schneite es.',
    'Am Freitag regnete es. Am Freitag schneite es.',
  ],
  ['sv', 'a man in his seventies', 'en man i 70-årsåldern', 'en man i 7-årsåldern'],
  ['hr', 'a ten-day tour', 'desetodnevna turneja', 'osmodnevna turneja'],
  ['de', 'a six-part series', 'ein Sechsteiler', 'ein Dreiteiler'],
  ['hr', 'two dozen people', 'dvadeset četvero ljudi', '34 ljudi'],
  ['fi', 'thirty coins', 'kolmenkymmenen kolikon', 'neljänkymmenen kolikon'],
  ['de', 'four miles', 'knapp sechseinhalb Kilometer', 'knapp neuneinhalb Kilometer'],
  ['et', 'a 1,100-pound pumpkin', '500-kilone kõrvits', '900-kilone kõrvits'],
  ['sk', 'she drives 12 miles at 7pm', 'o 19.00 ide 19 kilometrov', 'o 18.00 ide 19 kilometrov'],
  ['hu', 'two hours and 50 minutes', '170 perc', '150 perc'],
  ['sv', 'six hours and 12 minutes', 'sex timmar och tolv minuter', 'sex timmar och 21 minuter'],
  ['de', 'at half past seven', 'um halb acht', 'um 8.30 Uhr'],
  ['nl', 'at ten past two', 'om 14.10 uur', 'om 14.20 uur'],
  ['it', 'four in ten people', 'il 40% delle persone', 'il 49% delle persone'],
  ['cs', 'three dozen shops', '36 prodejen', '31 prodejen'],
  ['it', '3.8 million people', '3 milioni e 800mila persone', '3 milioni e 300mila persone'],
  ['cs', '£7.5bn', 'sedm a půl miliardy liber', 'pět a půl miliardy liber'],
  ['it', 'by 0.8 seconds', 'per otto decimi', 'per 8 secondi'],
  ['fr', 'he weighs 17st 4lb', 'il pèse 110 kg', 'il pèse 140 kg'],
  ['fr', 'a 2in brush', 'un pinceau de 50 mm', 'un pinceau de 20 mm'],
  ['pl', 'heat it to 350 degrees', 'rozgrzej do 180 stopni', 'rozgrzej do 280 stopni'],
  ['fi', 'add 375ml', 'lisää 3,75 dl', 'lisää 37,5 dl'],
  ['pt', 'down to -20C', 'até 20 graus negativos', 'até 20 graus'],
  ['nl', 'they won 15½-12½', 'ze wonnen met 15,5-12,5', 'ze wonnen met 12,5-12,5'],
  ['es', 'shares closed at 412p', 'cerraron a 4,12 libras', 'cerraron a 421 peniques'],
  ['it', '£200-£250 a day', '200-250 sterline al giorno', '200-250 euro al giorno'],
  ['fi', 'seven to nine hours', '7–9 tuntia', '9 tuntia'],
  ['nl', 'the winter of 1643-44', 'de winter van 1643-1644', 'de winter van 1643-1645'],
  ['hr', '25,000 acres', '25.000 jutara (oko 10.000 hektara)', '52.000 jutara (oko 10.000 hektara)'],
  ['lv', '2 to 4 inches', '2–4 collas (~5–10 cm)', '24 collas (~5–10 cm)'],
  ['de', 'a fee of 50%', 'eine Gebühr von 50 %', 'eine Gebühr von 0,5 %'],
  ['de', 'at 7:30 in the morning', 'um 7.30 Uhr', 'um 19:30 Uhr'],
  ['de', 'one in 80 patients', '1,25 % der Patienten', '5 % der Patienten'],
  ['de', 'add 0.5 g', 'ein halbes Gramm', 'fünf Gramm'],
  ['de', 'two and a half kilos', '2,5 Kilo', '2,5 Gramm'],
  ['pl', 'at half past seven', 'o wpół do ósmej', 'o 7'],
  ['de', 'for 12 months', 'ein Jahr lang', '3 Jahre lang'],
  ['de', '10 to 20 euros', '10–20 Euro', '1020 Euro'],
  ['de', 'on 5 March 2020', 'am 05.03.2020', 'am 03.05.2020'],
  ['pt', 'minus 280 Fahrenheit', '173 graus Celsius negativos', '193 graus Celsius negativos'],
  ['ro', 'five inches of rain', '127 de litri pe metrul pătrat', '172 de litri pe metrul pătrat'],
  ['nl', 'at mile 20', 'na 32 kilometer', 'na 23 kilometer'],
  ['sv', 'its twenty-third call', 'det tjugotredje larmet', 'det 25:e larmet'],
  ['fr', 'for an hour and a half', 'pendant 1 h 30', 'pendant 2 h 30'],
  ['es', 'in 90 seconds', 'en minuto y medio', 'en 19 segundos'],
  ['sl', 'she died aged 91', 'umrla je v 92. letu', 'umrla je v 95. letu'],
  ['ja', '380,000 people', '38万人', '83万人'],
  ['ar', '832 people', '٨٣٢ شخصًا', '٨٢٣ شخصًا'],
] as const)('%s: %s', ([language, english, right, wrong]) => {
  expect(factsHeld(language, english, right)).toEqual([]);
  expect(factsHeld(language, english, wrong)).not.toEqual([]);
});

test('an adaptation excuses the fact that it declares, and no other', () => {
  const english = 'It costs £100 and lasts 20 years.';
  const declared: Adaptation[] = [{ kind: 'currency', from: '£100', to: '115 €' }];
  expect(factsHeld('de', english, 'Es kostet 115\u00A0€ und hält 20 Jahre.', declared)).toEqual([]);
  expect(factsHeld('de', english, 'Es kostet 115 € und hält 20 Jahre.')).toMatchObject([
    { message: 'The source says “£100”, but this says “115 €”.' },
  ]);
  expect(factsHeld('de', english, 'Es kostet 115 € und hält 25 Jahre.', declared)).toMatchObject([
    { message: 'The source says “20 years”, but this says “25 Jahre”.' },
  ]);
  expect(factsHeld('de', english, 'Es kostet 1115 € und hält 20 Jahre.', declared)).toHaveLength(1);
});

test.for([
  ['um halb acht', 'at 7:30', 'at 9:30'],
  ['33 % der Leute', 'one in three people', 'one in five people'],
  ['in den 30er Jahren', 'in the 1930s', 'in the 1950s'],
  ['zwei Dutzend Läden', '24 shops', '42 shops'],
] as const)('from German: %s', ([german, right, wrong]) => {
  const source = { document: documentOf('Title', german + NAMES), language: 'de' };
  const factsIn = (english: string) =>
    held(
      checkDocument({ document: { ...documentOf('Title', english + NAMES), unaligned: true }, language: 'en', source }),
    ).filter(({ check }) => check === 'facts');
  expect(factsIn(right)).toEqual([]);
  expect(factsIn(wrong)).not.toEqual([]);
});
