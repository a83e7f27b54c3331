import { squeezed } from '@/domain/files/table';

/** Each field's headings, the best first. `Competition` is left out: it measures advertising. */
const HEADINGS = {
  keyword: `keyword keywords topqueries query queries searchquery searchterm keyphrase suchbegriff suchanfrage
    haufigstesuchanfragen motcle motscles requeteslesplusfrequentes palabraclave consultasprincipales parolachiave
    querypiufrequenti palavrachave zoekwoord`,
  volume: `volume searchvolume avgmonthlysearches averagemonthlysearches monthlysearches monthlyvolume monthlysearchvolume
    searches suchvolumen durchschnsuchanfragenpromonat volumederecherche volumen volumendebusqueda zoekvolume`,
  difficulty: `difficulty kd keyworddifficulty keyworddifficultyindex seodifficulty keywordschwierigkeit schwierigkeit
    difficulte difficultedumotcle dificultad difficolta`,
  impressions: 'impressions impressionen impresiones impressioni impressoes vertoningen',
};

export type Field = keyof typeof HEADINGS;

/** Where each field stands. More than one place means that its heading is there twice. */
export type Columns = Record<Field, number[]>;

export function readColumns(cells: readonly string[]): Columns | undefined {
  const names = cells.map((cell) => (cell.length > 60 ? '' : squeezed(cell)));
  const placesOf = (field: Field): number[] => {
    const best = HEADINGS[field].split(/\s+/).find((heading) => names.includes(heading));
    return [...names.keys()].filter((at) => names[at] === best);
  };
  const keyword = placesOf('keyword');
  if (keyword.length === 0) return undefined;
  return {
    keyword,
    volume: placesOf('volume'),
    difficulty: placesOf('difficulty'),
    impressions: placesOf('impressions'),
  };
}

/** A header that no title row could be mistaken for. */
export function readColumnsWithFigures(cells: readonly string[]): Columns | undefined {
  const columns = readColumns(cells);
  return columns && columns.volume.length + columns.difficulty.length + columns.impressions.length > 0
    ? columns
    : undefined;
}
