import { SEARCH_SHARDS } from '@/domain/site/paths';

/** The site's only script, and only the search page loads it. Pagefind escapes its excerpts, apart from `<mark>`. */
export const SEARCH_SCRIPT = `const form = document.querySelector('.search');
const status = form.querySelector('[role=status]');
const root = new URL(form.dataset.root, location.href);
const bundle = new URL(form.dataset.bundle, root);
let engine;

async function start() {
  const names = await (await fetch(bundle + '${SEARCH_SHARDS}', { cache: 'no-cache' })).json();
  const [first, ...others] = names.map((name) => bundle.pathname + name + '/');
  const baseUrl = root.pathname;
  const pagefind = await import(new URL(first + 'pagefind.js', bundle));
  await pagefind.options({ basePath: first, baseUrl, noWorker: true });
  await Promise.all(others.map((shard) => pagefind.mergeIndex(shard, { baseUrl })));
  return pagefind;
}

function item({ url, meta, excerpt }) {
  const [entry, heading, link, text] = ['li', 'h2', 'a', 'p'].map((name) => document.createElement(name));
  link.href = url;
  link.textContent = meta.title;
  text.innerHTML = excerpt;
  heading.append(link);
  entry.append(heading, text);
  return entry;
}

async function search() {
  const query = form.q.value;
  try {
    const { results } = await (await (engine ??= start())).search(query);
    const found = await Promise.all(results.slice(0, 20).map((result) => result.data()));
    if (query !== form.q.value) return;
    document.querySelector('.results').replaceChildren(...found.map(item));
    status.textContent = query.trim() && found.length === 0 ? form.dataset.none : '';
  } catch {
    engine = undefined;
    status.textContent = form.dataset.unavailable;
  }
}

form.addEventListener('submit', (event) => event.preventDefault());
form.addEventListener('input', () => {
  history.replaceState(null, '', '#' + new URLSearchParams({ q: form.q.value }));
  search();
});
form.q.value ||= new URLSearchParams(location.hash.slice(1) || location.search).get('q') ?? '';
if (form.q.value) search();
`;
