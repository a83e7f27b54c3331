import type { OutputFile } from '@/domain/site/site';
import { xmlText } from './html';
import type { Theme } from './settings';
import { SURFACES } from './surfaces';

// System fonts only: they cover every script, and cost a reader nothing. Sides are logical, for right-to-left text.
const RULES = `
:root { color-scheme: light dark; --paper: #fcfaf5; --surface: ${SURFACES.light}; --ink: #1e1b17; --soft: #5f594f;
  --rule: #ddd6c8; --measure: 41rem; --leading: 1.65; --tight: 1.14; --tracking: -.018em; --caps: .09em;
  --serif: Charter, 'Iowan Old Style', 'Sitka Text', Cambria, 'Noto Serif', Georgia, serif;
  --sans: system-ui, -apple-system, 'Segoe UI', 'Noto Sans', sans-serif }
@media (prefers-color-scheme: dark) {
  :root { --paper: #171512; --surface: ${SURFACES.dark}; --ink: #ece7dd; --soft: #b0a899; --rule: #3a352e; --accent: var(--dark-accent) }
}
:root:is(:lang(el), :lang(bg), :lang(ru), :lang(uk), :lang(sr), :lang(vi)) { --serif: 'Sitka Text', Cambria, 'Noto Serif', Georgia, serif }
:root[dir=rtl] { --serif: 'Noto Naskh Arabic', 'Geeza Pro', 'Noto Serif Hebrew', 'Segoe UI', serif; --leading: 1.9; --tight: 1.45; --tracking: 0; --caps: 0 }
:root:is(:lang(ja), :lang(zh), :lang(ko)) { --serif: serif; --leading: 1.9; --tight: 1.4; --tracking: 0; line-break: strict }
:root:lang(ko) { word-break: keep-all }
*, ::before, ::after { box-sizing: border-box }
body { display: flex; flex-direction: column; min-height: 100vh; margin: 0; background: var(--paper); color: var(--ink);
  font: clamp(1.0625rem, 1rem + .25vw, 1.1875rem) / var(--leading) var(--serif); overflow-wrap: break-word; text-size-adjust: 100% }
main { flex: 1 }
main, .masthead, .colophon { width: min(100% - 2.5rem, 70rem); margin-inline: auto }
h1, h2, h3, h4 { margin: 0; line-height: var(--tight); letter-spacing: var(--tracking); text-wrap: balance }
h1 { font-size: clamp(2rem, 1.3rem + 3vw, 3.4rem) }
a { color: var(--accent); text-decoration-thickness: 1px; text-underline-offset: .18em }
:is(h2, h3) > a:only-child, .brand, .tool, .languages a, .contents a, .breadcrumbs a { text-decoration: none }
:is(.cards, .topics, .results, .contents, .languages, .masthead, .colophon) a { color: inherit }
main a:hover, .masthead a:hover, summary:hover { color: var(--accent); text-decoration-line: underline }
:focus-visible { outline: 2px solid var(--accent); outline-offset: 3px }
img { max-width: 100%; height: auto }
mark { background: var(--surface); color: var(--accent); font-weight: 600 }
.skip { position: absolute; top: -4rem; padding: .5rem 1rem; background: var(--paper) }
.skip:focus { top: 0 }
.demo { margin: 0; padding: .5rem 1.25rem; background: #ffe9a8; color: #453200; font: 600 .8125rem/1.4 var(--sans); text-align: center }

.masthead { position: relative; display: flex; align-items: center; gap: 1.25rem; padding-block: 1rem; border-bottom: 3px double var(--ink) }
.brand { display: flex; align-items: center; gap: .6rem; min-width: 0; margin-inline-end: auto; font-size: 1.35rem; font-weight: 700; line-height: 1.2; letter-spacing: var(--tracking) }
.brand bdi { min-width: 0 }
.brand img { width: auto; max-width: 9rem; height: 2.25rem; object-fit: contain }
.tool, .languages summary { display: flex; align-items: center; gap: .4rem; min-width: 1.5rem; min-height: 2.75rem; font: 500 .875rem var(--sans); white-space: nowrap; cursor: pointer }
.languages summary::-webkit-details-marker { display: none }
.masthead svg { width: 1.15rem; fill: none; stroke: currentColor; stroke-width: 1.7; stroke-linecap: round }
.languages ul { position: absolute; z-index: 1; inset-inline-end: 0; top: 100%; columns: 3 8rem; width: min(100%, 32rem); margin: .5rem 0; padding: .75rem; list-style: none;
  background: var(--paper); border: 1px solid var(--rule); box-shadow: 0 1rem 2.5rem #0002; font: .9375rem var(--sans) }
.languages a { display: block; padding: .55rem .5rem }
@media (max-width: 34rem) { .tool span { position: absolute; width: 1px; overflow: hidden; clip-path: inset(50%) } .masthead { gap: .75rem } }

.breadcrumbs, .shelf > h2, .contents h2, .sources h2 { font: 650 .78rem/1.5 var(--sans); letter-spacing: var(--caps); text-transform: uppercase }
.breadcrumbs ol { display: flex; flex-wrap: wrap; margin: clamp(1.5rem, 4vw, 3rem) 0 0; padding: 0; list-style: none }
.breadcrumbs a { display: inline-block; padding-block: .2rem }
.breadcrumbs li:not(:last-child)::after { content: '/'; margin-inline: .6rem; color: var(--soft) }
.opening, .story > header { max-width: 54rem; padding-top: clamp(2rem, 6vw, 4.5rem) }
.breadcrumbs + .opening, .breadcrumbs + .story > header { padding-top: .75rem }
.standfirst { max-width: 46rem; margin: 1rem 0 0; color: var(--soft); font-size: 1.2em; line-height: calc(var(--leading) - .2) }
.dateline, .disclosure, .cards time, figcaption, .colophon, .sources ol, .search p { color: var(--soft); font: .85rem/1.55 var(--sans) }
.dateline { display: flex; flex-wrap: wrap; gap: .25rem 1.25rem; margin: 1.5rem 0 0 }
.disclosure { margin: .6rem 0 0; padding-inline-start: .7rem; border-inline-start: 2px solid var(--accent) }
.cover { margin: 2rem 0 0 }
.cover img { display: block; width: 100%; max-height: 34rem; object-fit: cover }
figcaption { margin-top: .5rem }
.contents { margin-top: 2rem; padding: 1.1rem 1.25rem; background: var(--surface) }
.contents ol { margin: .5rem 0 0; padding-inline-start: 1.4rem; font: .9rem/1.4 var(--sans) }
.contents li::marker { color: var(--accent) }
.contents a { display: block; padding-block: .35rem }
.prose, .sources { max-width: var(--measure); margin-top: 2.25rem }
@media (min-width: 64rem) {
  .story { display: grid; grid-auto-flow: dense; grid-template-columns: minmax(0, var(--measure)) minmax(0, 1fr); column-gap: 5rem }
  .story > header, .cover { grid-column: 1 / -1 }
  .prose, .sources { grid-column: 1 }
  .contents { position: sticky; top: 1.5rem; grid-column: 2; align-self: start; max-height: calc(100vh - 3rem); overflow-y: auto; margin-top: 2.6rem; padding: .75rem .25rem 0; background: none; border-top: 1px solid var(--ink) }
}

.prose > :first-child { margin-top: 0 }
.prose :is(p, ul, ol, dl, table, pre, blockquote, figure, details, aside) { margin: 0 0 1.15em }
.prose h2 { margin: 1.8em 0 .55em; font-size: 1.55em }
.prose h3 { margin: 1.6em 0 .45em; font-size: 1.17em; line-height: calc(var(--tight) + .15) }
.prose :is(h4, h5, h6) { margin: 1.5em 0 .4em; font-size: 1em }
.prose [id] { scroll-margin-top: 1.5rem }
.prose :is(ul, ol) { padding-inline-start: 1.4em }
.prose li { margin-block: .35em }
.prose li > :is(ul, ol) { margin-bottom: 0 }
.prose ::marker { color: var(--accent) }
.prose :is(blockquote, aside) { padding-inline-start: 1.25rem; border-inline-start: 3px solid var(--accent) }
.prose .callout { padding: 1rem 1.25rem .1rem; background: var(--surface) }
.prose aside img { max-width: 5rem }
.prose :is(code, kbd, samp) { padding: .12em .3em; border-radius: 3px; background: var(--surface); font: .84em ui-monospace, Menlo, Consolas, monospace; direction: ltr; unicode-bidi: isolate }
.prose pre { overflow-x: auto; padding: 1rem 1.25rem; background: var(--surface); direction: ltr; line-height: 1.45 }
.prose pre code { padding: 0 }
.prose table { display: block; overflow-x: auto; border-collapse: collapse; font: .9375rem/1.5 var(--sans); font-variant-numeric: tabular-nums }
.prose :is(th, td) { padding-block: .6rem; padding-inline: 0 1.5rem; border-bottom: 1px solid var(--rule); text-align: start; vertical-align: top }
.prose thead th { border-color: var(--ink) }
.prose hr { margin: 2.5em 0; border: 0; border-top: 1px solid var(--rule) }
.footnotes { font-size: .85em }
.sources { padding-top: .75rem; border-top: 1px solid var(--rule) }
.sources ol { padding-inline-start: 1.5rem }
.sources li { margin-block: .45rem }
.sources bdi { margin-inline-start: .4rem }

.shelf { margin-top: clamp(2.25rem, 5vw, 3.5rem); padding-top: .7rem; border-top: 1px solid var(--ink) }
.cards, .topics, .results { display: grid; gap: 2rem 2.5rem; margin: 1.4rem 0 0; padding: 0; list-style: none }
.cards { grid-template-columns: repeat(auto-fill, minmax(min(100%, 18rem), 1fr)) }
.topics { grid-template-columns: repeat(auto-fill, minmax(min(100%, 14rem), 1fr)); row-gap: 1.4rem }
:is(.cards, .topics, .results) p { margin: .5rem 0; color: var(--soft); font-size: .9em; line-height: calc(var(--leading) - .12) }
.cards h3, .results h2 { font-size: 1.22em; line-height: calc(var(--tight) + .1) }
.topics h3 { color: var(--accent); font-size: 1.1em }
.cards img { display: block; width: 100%; aspect-ratio: 3 / 2; margin-bottom: 1rem; object-fit: cover }
.with-lead > :first-child { grid-column: 1 / -1; display: flex; flex-wrap: wrap; align-items: center; gap: 0 2.5rem; padding-bottom: 2rem; border-bottom: 1px solid var(--rule) }
.with-lead > :only-child { border: 0 }
.with-lead > :first-child > * { flex: 1 1 20rem; min-width: 0; max-width: 50rem }
.with-lead > :first-child h3 { font-size: clamp(1.6rem, 1.15rem + 2vw, 2.6rem); line-height: var(--tight) }
.with-lead > :first-child p { font-size: 1.05em }
.pager { display: flex; gap: 1rem; margin-top: 3rem; font: 600 .9375rem/2.5 var(--sans) }
.pager [rel=next] { margin-inline-start: auto }
.search, .results { max-width: var(--measure); grid-template-columns: minmax(0, 1fr) }
.search input { width: 100%; margin-top: 1.5rem; padding: .7rem 1rem; border: 1px solid var(--soft); background: none; color: inherit; font: inherit }
.colophon { display: flex; flex-wrap: wrap; gap: .75rem 1.5rem; margin-top: 4.5rem; padding-block: 1.25rem 2.5rem; border-top: 3px double var(--ink) }
.colophon strong { margin-inline-end: auto; color: var(--ink) }
@media print { body > header, .contents, .shelf, .colophon { display: none } .story { display: block } }
`;

/** The stylesheet and the default icon. No page holds a colour or a style, so changing one rewrites only these. */
export function styleFiles({ accent, darkAccent, css, name }: Theme): OutputFile[] {
  const initial = xmlText((/[\p{L}\p{N}]/u.exec(name)?.[0] ?? '').toUpperCase());
  const icon = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 32 32"><rect width="32" height="32" rx="5" fill="${accent}"/>\
<text x="16" y="23.5" text-anchor="middle" font-family="Georgia,serif" font-size="21" font-weight="700" fill="#fff">${initial}</text></svg>\n`;
  // An @import only works at the top. The rest comes last, where an unclosed brace cannot swallow the theme.
  const imports = (css.match(/^@import .*;$/gm) ?? []).join('\n');
  const colours = `:root { --accent: ${accent}; --dark-accent: ${darkAccent} }`;
  const sheet = `${imports}\n@layer theme {\n${colours}${RULES}}\n${css}\n`;
  return [
    { path: 'style.css', role: 'other', content: sheet },
    { path: 'icon.svg', role: 'other', content: icon },
  ];
}
