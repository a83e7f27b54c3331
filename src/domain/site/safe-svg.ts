import { escapeUTF8 } from 'entities';
import { Parser } from 'htmlparser2';

const ELEMENTS = new Set(
  `svg g a defs symbol use switch title desc style path rect circle ellipse line polyline polygon text tspan textPath
  image marker pattern mask clipPath linearGradient radialGradient stop filter`.split(/\s+/),
);
const ATTRIBUTE = /^(?!on|xmlns)(?:[a-z][a-z\d-]*|xlink:href|xml:space)$/i;
const OWN_OR_EMBEDDED = /^(?:#|data:image\/(?:png|jpeg|gif|webp)[;,])/;
/** CSS that could fetch something; an escape could spell either. */
const FETCHES = /@import|image-set|\\|url\((?!\s*['"]?(?:#|data:))/i;
const NAMESPACES = ' xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink"';

function keepsAttribute([name, value]: [string, string]): boolean {
  if (!ATTRIBUTE.test(name)) return false;
  return /(?:href|src)$/i.test(name) ? OWN_OR_EMBEDDED.test(value) : !FETCHES.test(value);
}

/** The drawing alone, without anything that runs or fetches: a reader can open an SVG as a page of the site. */
export function safeSvg(source: string): string {
  let svg = '';
  let text = '';
  let dropping = 0;
  const open: string[] = [];
  const flush = (): void => {
    if (open.length > 0 && !(open.includes('style') && FETCHES.test(text))) svg += escapeUTF8(text);
    text = '';
  };
  new Parser(
    {
      onopentag(name, attributes) {
        const isAllowed = (ELEMENTS.has(name) || /^fe[A-Z][A-Za-z]+$/.test(name)) && open.at(-1) !== 'style';
        if (dropping > 0 || !isAllowed || open.length > 200 || (open.length === 0 && (svg || name !== 'svg'))) {
          dropping += 1;
          return;
        }
        flush();
        const kept = Object.entries(attributes).filter(keepsAttribute);
        svg += `<${name}${open.length === 0 ? NAMESPACES : ''}`;
        svg += `${kept.map(([key, value]) => ` ${key}="${escapeUTF8(value)}"`).join('')}>`;
        open.push(name);
      },
      ontext(part) {
        if (dropping === 0) text += part;
      },
      onclosetag() {
        if (dropping > 0) {
          dropping -= 1;
          return;
        }
        flush();
        svg += `</${open.pop()}>`;
      },
    },
    { xmlMode: true },
  ).end(source);
  return svg;
}
