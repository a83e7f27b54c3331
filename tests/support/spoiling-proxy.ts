import { type MockReply, startMockProvider } from './mock-provider';

/** Every spoiled reply that has text carries this word, so a search for it shows whether any got through. */
export const SPOILED = 'SPOILED';

type Completion = { choices: { message: { content: string } }[] };

function saying(good: Completion, content: string | null, finish = 'stop', message: object = {}): MockReply {
  return {
    body: { ...good, choices: [{ message: { role: 'assistant', content, ...message }, finish_reason: finish }] },
  };
}

/** The same JSON, with a word added to every text that is long enough to be prose. */
function marked(json: string, word: string): string {
  return JSON.stringify(JSON.parse(json), (_, value: unknown) =>
    typeof value === 'string' && value.length > 20 ? `${word} ${value}` : value,
  );
}

export const SPOILERS: Record<string, (good: Completion, json: string) => MockReply> = {
  fence: (good, json) => saying(good, `\`\`\`json\n${json}\n\`\`\``),
  think: (good, json) => saying(good, `<think>${marked(json, SPOILED)}</think>\n${json}`),
  talk: (good, json) => saying(good, `Hier is de ${SPOILED} vertaling:\n\n${json}`),
  'unclosed think': (good, json) => saying(good, `<think>${marked(json, SPOILED)}`),
  empty: (good) => saying(good, ''),
  refusal: (good) => saying(good, null, 'stop', { refusal: `${SPOILED}: I cannot help with that.` }),
  'refusal in words': (good) => saying(good, `I'm sorry, but I can't help with that. ${SPOILED}`),
  'error in a 200': (good, json) => ({
    body: {
      ...(saying(good, marked(json, SPOILED)).body as object),
      error: { code: 502, message: 'The upstream failed.' },
    },
  }),
  'cut off': (good, json) => saying(good, marked(json, SPOILED).slice(0, json.length / 2), 'length'),
  'whole but ended by length': (good, json) => saying(good, marked(json, SPOILED), 'length'),
  'content filter': (good, json) => saying(good, marked(json, SPOILED), 'content_filter'),
  'broken JSON': (good, json) => saying(good, marked(json, SPOILED).slice(0, -2)),
  'talk inside the text': (good, json) =>
    saying(good, json.replace(/"text":"(?=\p{L}[^"]{100})/u, `$&Hier is de ${SPOILED} vertaling:\\n\\n`)),
  outage: () => ({ status: 503, body: { error: { message: 'Overloaded.' } } }),
  throttle: () => ({
    status: 429,
    headers: { 'retry-after-ms': '20' },
    body: { error: { code: 'rate_limit_exceeded' } },
  }),
};

/** Stands before an OpenAI-compatible server, and spoils every `every`th reply in each of these ways in turn. */
export async function startSpoilingProxy(upstream: string, every = 5, ways = Object.keys(SPOILERS)) {
  const used = new Set<string>();
  const proxy = await startMockProvider(async ({ text }, count) => {
    const reply = await fetch(`${upstream}/chat/completions`, { method: 'POST', body: text });
    const good = (await reply.json()) as Completion;
    if (!reply.ok || count % every !== 0) return { status: reply.status, body: good };
    const way = ways[(count / every - 1) % ways.length]!;
    used.add(way);
    return SPOILERS[way]!(good, good.choices[0]!.message.content);
  });
  return { ...proxy, used };
}
