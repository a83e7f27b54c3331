const SUBJECTS = [
  'A heat pump',
  'An old radiator',
  'The boiler in the cellar',
  'A wood stove',
  'Underfloor heating',
  'A room thermostat',
];
const DEEDS = [
  'warms a small house',
  'wastes a lot of energy',
  'needs regular care',
  'works at its best',
  'makes little noise',
];
const TIMES = [
  'in the depth of winter',
  'when the walls are thin',
  'after many years of use',
  'while everyone is asleep',
  'if the pipes are clean',
  'on mild spring days',
  'once the loft is insulated',
];

/** English paragraphs in which no sentence stands twice. */
export function paragraph(number: number, sentences = 3) {
  return Array.from({ length: sentences }, (_, at) => {
    const n = number * sentences + at;
    return `${SUBJECTS[n % 6]} ${DEEDS[n % 5]} ${TIMES[n % 7]}.`;
  }).join(' ');
}

export function markdownFile(blocks: string[], title = 'Keeping a house warm') {
  return `---\ntitle: ${title}\ndescription: What each kind of heating does well, and what it asks of the people who live with it.\n---\n\n${blocks.join('\n\n')}\n`;
}

export const FIVE = [0, 1, 2, 3, 4].map((number) => paragraph(number));

export const GERMAN = [
  'Eine Wärmepumpe wärmt im tiefen Winter ein kleines Haus. Ein alter Heizkörper verschwendet bei dünnen Wänden viel Energie. Der Kessel im Keller braucht nach vielen Jahren regelmäßige Pflege.',
  'Ein Holzofen arbeitet am besten, während alle schlafen. Eine Fußbodenheizung macht bei sauberen Rohren kaum Geräusche. Ein Raumthermostat wärmt an milden Frühlingstagen ein kleines Haus.',
  'Eine Wärmepumpe verschwendet viel Energie, sobald der Dachboden gedämmt ist. Ein alter Heizkörper braucht im Winter regelmäßige Pflege. Der Kessel arbeitet bei dünnen Wänden am besten.',
];
