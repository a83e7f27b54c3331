import { readArticles, readNews } from './qa/corpus';
import { fitFirmness } from './qa/fit-firmness';

// Prints how surely each concept is kept in translation. docs/quality.md describes the data.
const [folder, ...files] = process.argv.slice(2);
if (!folder) throw new Error('Name the folder that holds ntrex/, and any files of further articles.');
console.log(JSON.stringify(fitFirmness([...readNews(folder, 1), ...files.flatMap(readArticles)])));
