// Model-written sample texts.

export const ENGLISH = [
  'A heat pump moves warmth from the air into your house. In Stockholm and Bergen it has become the most popular form of heating.',
  'The manufacturer Nordwarm tested its compressor in Lapland last October. Professor Lindqvist of the Technical University in Trondheim analysed the results for the government. She found that the system uses less electricity than any traditional radiator on the market.',
  '## Costs',
  'A typical system costs €12,500, and a [grant](https://example.org/grants) covers 30% of that. Installation usually takes three days.',
  '- Quiet\n- Clean\n- Cheap to run',
  '| City | Price |\n| --- | --- |\n| Oslo | 11,900 |\n| Helsinki | 13,200 |',
  '```sh\npump set --mode eco\n\npump status\n```',
];

export const GERMAN = [
  'Eine Wärmepumpe bringt Wärme aus der Luft in Ihr Haus. In Stockholm und Bergen ist sie inzwischen für Sie die populärste Form der Heizung.',
  'Der Hersteller Nordwarm testete seinen Kompressor im vergangenen Oktober in Lappland. Professorin Lindqvist von der Technischen Universität in Trondheim analysierte die Resultate für die Regierung. Sie stellte fest, dass das System weniger Elektrizität verbraucht als jeder traditionelle Radiator auf dem Markt.',
  '## Kosten',
  'Ein typisches System kostet 12.500 €, und ein [Zuschuss](https://example.org/grants) deckt 30 % davon. Die Installation dauert in der Regel drei Tage.',
  '- Leise\n- Sauber\n- Günstig im Betrieb',
  '| Stadt | Preis |\n| --- | --- |\n| Oslo | 11.900 |\n| Helsinki | 13.200 |',
  '```sh\npump set --mode eco\n\npump status\n```',
];

export const SLOVAK = [
  'Tepelné čerpadlo prenáša teplo zo vzduchu do vášho domu. V Štokholme a Bergene sa stalo najobľúbenejším spôsobom vykurovania.',
  'Výrobca Nordwarm testoval svoj kompresor v Laponsku vlani v októbri. Profesorka Lindqvistová z Technickej univerzity v Trondheime analyzovala výsledky pre vládu. Zistila, že systém spotrebuje menej elektriny ako ktorýkoľvek tradičný radiátor na trhu.',
];

export const SLOVENE = [
  'Toplotna črpalka prenaša toploto iz zraka v vašo hišo. V Stockholmu in Bergnu je postala najbolj priljubljen način ogrevanja.',
  'Proizvajalec Nordwarm je svoj kompresor lani oktobra preizkusil na Laponskem. Profesorica Lindqvist s Tehniške univerze v Trondheimu je rezultate analizirala za vlado. Ugotovila je, da sistem porabi manj elektrike kot kateri koli tradicionalni radiator na trgu, ki je zdaj naprodaj.',
];

function technical(...words: string[]) {
  return `## Installation

${words[0]}

\`\`\`js
// Open the connection and wait for it
const db = await open({ timeout: 30 });
\`\`\`

### API

| ${words[1]} |
| --- | --- | --- |
| \`timeout\` | number | 30 |
| max_retries | integer | 3 |
| read only | boolean | false |

${words[2]}

> Error: could not connect to the server

- Visual Studio Code
- Amazon Web Services
- [The Art of Writing a Good README](https://example.org/readme)

${words[3]}`;
}

export const TECHNICAL = {
  en: technical(
    'Install version 2.4.1 with `npm install`, then open two connections. It needs 512 MB of memory.',
    'Option | Type | Default',
    'If you see "The server is not ready to accept connections", wait 10 seconds.',
    'As the French say, "il ne faut pas vendre la peau de l’ours". Keep {{ site.name }} up to date.',
  ),
  de: technical(
    'Installieren Sie Version 2.4.1 mit `npm install` und öffnen Sie dann zwei Verbindungen. Es braucht 512 MB Speicher.',
    'Option | Typ | Standard',
    'Wenn Sie „The server is not ready to accept connections“ sehen, warten Sie 10 Sekunden.',
    'Wie die Franzosen sagen: „il ne faut pas vendre la peau de l’ours“. Halten Sie {{ site.name }} aktuell.',
  ),
  ja: technical(
    '`npm install` でバージョン 2.4.1 をインストールし、接続を2つ開きます。512 MB のメモリが必要です。',
    'オプション | 型 | 既定値',
    '「The server is not ready to accept connections」と表示されたら、１０秒待ってください。',
    'フランスでは「il ne faut pas vendre la peau de l’ours」と言います。{{ site.name }} は常に最新にしてください。',
  ),
  ar: technical(
    'ثبّت الإصدار 2.4.1 باستخدام `npm install`، ثم افتح اتصالين. يحتاج إلى ٥١٢ ميغابايت من الذاكرة.',
    'الخيار | النوع | الافتراضي',
    'إذا رأيت "The server is not ready to accept connections" فانتظر عشر ثوانٍ.',
    'كما يقول الفرنسيون: "il ne faut pas vendre la peau de l’ours". حافظ على تحديث {{ site.name }}.',
  ),
  'zh-Hans': technical(
    '使用 `npm install` 安装 2.4.1 版，然后打开两个连接，需要 512 MB 内存。',
    '选项 | 类型 | 默认值',
    '如果看到“The server is not ready to accept connections”，请等待十秒。',
    '正如法国人所说：“il ne faut pas vendre la peau de l’ours”。请及时更新 {{ site.name }}。',
  ),
};
