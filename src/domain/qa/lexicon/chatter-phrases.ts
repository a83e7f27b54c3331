/** How a model talks about its task in one language. Each is a regular expression for lower-case text. */
export interface ChatterPhrases {
  /** "Here is", "below". */
  presents: string;
  /** "Translation", "translated". */
  translation: string;
  /** "Text", "article", "version": chatter only after "Certainly!". */
  work: string;
  /** "Certainly". */
  assent: string;
  /** What only an assistant says: what it is, what it cannot do, what else it offers. */
  assistant: string;
}

function phrases(
  ...[presents, translation, work, assent, assistant]: [string, string, string, string, string]
): ChatterPhrases {
  return { presents, translation, work, assent, assistant };
}

export const CHATTER_PHRASES: Record<string, ChatterPhrases> = {
  en: phrases(
    "here(?: is| are|'s| you go)|below|the following is|this is|i(?: have|'ve)",
    'translat(?:ion|ed)|transcreat(?:ion|ed)|locali[sz]ed version',
    'text|article|version|draft|paragraph|content',
    'sure|certainly|of course|absolutely|okay|ok',
    "as an ai\\b(?! [a-z]+(?:er|or|ist|ny|up)\\b)|as a (?:large )?language model|i(?:'m| am) (?:just |only )?(?:an ai\\b|a (?:large )?language model)|i (?:cannot|can't|am unable to|won't be able to) (?:translate|fulfil|(?:help|assist|comply) with (?:that|this|your) request)|sorry,? (?:but )?i (?:cannot|can't) (?:help|assist|provide)|my (?:knowledge cut-?off|training data)|i hope (?:this|that) (?:translation )?helps|let me know if you(?:'d| would)? (?:need|like|want|have)|would you like me to|if you(?:'d| would) like, i can|translator's note|note: i(?: have|'ve)? (?:kept|translated|adapted|left|preserved)|translation (?:continues|omitted|truncated)|\\[(?:insert|rest of|continued|content truncated|remaining)|lorem ipsum dolor",
  ),
  bg: phrases(
    'ето|по-долу|това е|следва',
    'превод|преведен',
    'текст|стати|верси',
    'разбира се|добре|с удоволствие',
    'като (?:ии |голям )?езиков модел|като изкуствен интелект,? (?:аз|не)|не мога да преведа|надявам се,? (?:че )?това (?:да |ще )?(?:ви |ти )?пом[оа]г|уведомете ме, ако|кажете ми, ако',
  ),
  cs: phrases(
    'zde|tady|níže|toto je|následuje',
    'překlad|přeložen',
    'text|člán|verz',
    'jistě|samozřejmě|určitě|ovšem',
    'jako (?:ai |velký )?jazykový model|jako umělá inteligence,? (?:ne|já)|nemohu (?:to |tento text )?přeložit|doufám, že (?:vám |ti )?to pom[ůo]|dejte mi (?:prosím )?vědět, (?:pokud|jestli|zda)',
  ),
  da: phrases(
    'her|nedenfor|dette er',
    'oversættelse|oversat',
    'tekst|artik|version',
    'selvfølgelig|naturligvis|helt sikkert',
    'som (?:en )?(?:ai-?)?sprogmodel|som en ai,? (?:kan|har) jeg|jeg kan ikke oversætte|håber,? (?:at )?(?:det|dette) hjælper|(?:sig til|lad mig vide),? hvis du',
  ),
  de: phrases(
    'hier|nachfolgend|im folgenden|anbei|unten|dies ist',
    'übersetzung|übersetzte?',
    'text|artikel|version|fassung',
    'gerne?|natürlich|selbstverständlich|klar|sicher',
    'als (?:ein )?(?:ki-|großes )?sprachmodell|als ki(?:-modell|-assistent)?,? (?:kann|habe|bin) ich|ich kann (?:\\S+ ){0,3}nicht übersetzen|ich hoffe,? (?:das|dies|diese übersetzung) hilft|lass(?:en sie)? (?:es )?mich wissen, (?:wenn|ob|falls)|anmerkung des übersetzers',
  ),
  el: phrases(
    'ορίστε|ακολουθεί|παρακάτω|εδώ|ιδού|αυτή είναι',
    'μετάφραση|μεταφρασμέν',
    'κείμενο|άρθρο|έκδοση',
    'βεβαίως|φυσικά|σίγουρα',
    'ως (?:μεγάλο )?γλωσσικό μοντέλο|ως μοντέλο (?:γλώσσας|τεχνητής)|δεν μπορώ να μεταφράσω|ελπίζω (?:ότι )?(?:αυτό )?(?:να )?(?:σας )?βοηθ|ενημερώστε με (?:αν|εάν)',
  ),
  es: phrases(
    'aquí|a continuación|he aquí|esta es',
    'traducción|traducid[oa]',
    'texto|artículo|versión',
    'claro|por supuesto|desde luego',
    'como (?:un )?modelo de (?:lenguaje|ia)|como (?:una )?(?:ia|inteligencia artificial), no p|no puedo traducir|espero que (?:esto |esta traducción )?(?:te|le) (?:ayude|sirva|sea útil)|espero que esto ayude|(?:avísame|házmelo saber|hazme saber|hágame saber) si',
  ),
  et: phrases(
    'siin|allpool|järgneb|see on',
    'tõlge|tõlke|tõlgitud',
    'tekst|artik|versioon',
    'muidugi|loomulikult|kindlasti',
    'keelemudelina|tehisintellektina (?:ei|ma)|ma ei saa (?:\\S+ ){0,2}tõlkida|loodan, et (?:see aitab|sellest on abi)|and?(?:ke|na) (?:mulle )?teada, kui',
  ),
  fi: phrases(
    'tässä|alla|seuraavassa|ohessa',
    'käännö[sk]|käännett',
    'teksti|artikkeli|versio',
    'tietysti|tietenkin|toki|totta kai|selvä',
    'kielimallina|tekoälynä (?:en|minä)|en voi kääntää|toivottavasti (?:tämä auttaa|tästä on apua)|kerro(?:than)?(?: minulle)?, jos (?:tarvitset|haluat)',
  ),
  fr: phrases(
    'voici|voilà|ci-dessous|ceci est',
    'traduction|traduite?',
    'texte|article|version',
    "bien sûr|certainement|bien entendu|d'accord|avec plaisir",
    "en tant que (?:grand )?modèle (?:de langage|linguistique|d'ia)|en tant qu'(?:ia|intelligence artificielle),? je|je ne peux pas traduire|j'espère que (?:cela|ceci|cette traduction) (?:vous |t')?(?:aide|sera utile)|n'hésite[zs]? pas à me (?:dire|demander|faire savoir|le)|faites-moi savoir si|note du traducteur",
  ),
  ga: phrases(
    'seo|thíos|anseo',
    't?-?aistriúchá?i?n|aistrithe',
    'téacs|t-alt|leagan',
    'cinnte|ar ndóigh|go deimhin',
    'mar (?:mhúnla|shamhail) teanga|ní féidir liom (?:\\S+ ){0,3}a aistriú|tá súil agam go gcabhr|cuir in iúl dom má',
  ),
  hr: phrases(
    'evo|ovdje|u nastavku|slijedi|ovo je',
    'prijevod|preveden',
    'tekst|član[ak]|verzij',
    'naravno|svakako|sigurno',
    'kao (?:ai |veliki )?jezični model|kao umjetna inteligencija,? ne mogu|ne mogu prevesti|nadam se da (?:će )?(?:vam |ti )?(?:ovo|to) pom[ao]|javite mi ako',
  ),
  hu: phrases(
    'íme|itt|alább|az alábbiakban|ez a',
    '(?:le)?fordítás|lefordít',
    'szöveg|cikk|változat',
    'természetesen|persze|rendben',
    'nyelvi modellként|mesterséges intelligenciaként nem|nem tudom lefordítani|remélem,? (?:hogy )?(?:ez )?segít|(?:szóljon|szólj|jelezze), ha (?:további|bármi)',
  ),
  it: phrases(
    'ecco|di seguito|qui|questa è',
    'traduzione|tradott[oa]',
    'testo|articolo|versione',
    'certo|certamente|sicuro|naturalmente',
    "(?:come|in quanto) modello (?:linguistico|di linguaggio|di ia)|(?:come|in quanto) (?:ia|intelligenza artificiale), non poss|non posso tradurre|spero che (?:questo |questa traduzione )?(?:ti |vi |le )?(?:aiuti|sia utile|sia d'aiuto)|fammi sapere se",
  ),
  lt: phrases(
    'štai|čia|toliau|žemiau|pateikiu',
    'vertim|išverst',
    'tekst|straipsn|versij',
    'žinoma|be abejo|gerai',
    'kaip (?:di |dirbtinio intelekto )?kalbos modelis|negaliu išversti|tikiuosi,? (?:kad )?tai pad[ėe]|praneškite(?: man)?, jei (?:reik|nor)',
  ),
  lv: phrases(
    'lūk|šeit|zemāk|tālāk|šis ir|te ir',
    'tulkojum|(?:iz|pār)?tulkot',
    'tekst|rakst|versij',
    'protams|noteikti|labi',
    'kā (?:mi |mākslīgā intelekta )?valodas modelis|nevaru (?:iz|pār)?tulkot|ceru, ka (?:tas|šis) (?:jums )?palīdz|dodiet (?:man )?ziņu, ja',
  ),
  mt: phrases(
    'hawn|hawnhekk|din hija|din hi',
    'traduzzjoni|tradott',
    'test|artik[ol]|verżjoni',
    'ċertament|żgur|naturalment|mela',
    "bħala mudell (?:tal-lingwa|lingwistiku|ta' lingwa)|ma nistax nittraduċi|nispera li dan jgħin|għidli jekk",
  ),
  nl: phrases(
    'hier|hieronder|hierbij|dit is',
    'vertaling|vertaalde?',
    'tekst|artikel|versie',
    'natuurlijk|zeker|uiteraard|graag',
    'als (?:een )?(?:ai-|groot )?taalmodel|als ai,? (?:kan|heb|ben) ik|ik kan (?:\\S+ ){0,3}niet vertalen|ik hoop dat (?:dit|deze vertaling) (?:je |u )?helpt|laat (?:het )?(?:me|mij) (?:gerust )?weten (?:als|of)',
  ),
  pl: phrases(
    'oto|poniżej|tutaj|to jest',
    'tłumaczeni|przetłumaczon|przekład',
    'tekst|artykuł|wersj',
    'oczywiście|jasne|pewnie',
    'jako (?:duży )?model językowy|jako sztuczna inteligencja,? nie mog|nie mogę przetłumaczyć|mam nadzieję, że to pom[oa]|daj (?:mi )?znać, (?:jeśli|czy)',
  ),
  pt: phrases(
    'aqui|eis|segue|abaixo|a seguir|esta é',
    'tradução|traduzid[oa]',
    'texto|artigo|versão',
    'claro|com certeza|certamente',
    'como (?:um )?modelo de (?:linguagem|ia)|como (?:uma )?(?:ia|inteligência artificial), não poss|não (?:posso|consigo) traduzir|espero que (?:isto|isso|esta tradução) (?:o |te )?ajude|espero ter ajudado|(?:avise-me|diga-me|me avise) se (?:precisa|quiser)',
  ),
  ro: phrases(
    'iată|aici|mai jos|aceasta este',
    'traducere|tradus',
    'text|articol|versiun',
    'desigur|sigur|bineînțeles',
    'ca (?:un )?model (?:de limbaj|lingvistic)|în calitate de model|nu pot (?:să )?traduc|sper că (?:acest lucru |asta )?(?:te |vă )?ajută|(?:anunțați-mă|anunță-mă|spune-mi) dacă (?:ai|aveți|dor)',
  ),
  sk: phrases(
    'tu|nižšie|toto je|nasleduje',
    'preklad|preložen',
    'text|člán|verzi',
    'samozrejme|iste|určite',
    'ako (?:ai |veľký )?jazykový model|ako umelá inteligencia,? (?:ne|ja)|nemôžem (?:to |tento text )?preložiť|dúfam, že (?:vám |ti )?to pom[ôo]|dajte mi (?:prosím )?vedieť, (?:ak|či)',
  ),
  sl: phrases(
    'tukaj|tu|spodaj|sledi|to je',
    'prevod|preveden',
    'besedil|član[ek]|različic',
    'seveda|vsekakor|gotovo',
    'kot (?:veliki )?jezikovni model|kot umetna inteligenca,? ne morem|ne morem prevesti|upam, da (?:vam |ti )?(?:bo )?to pomaga|sporočite mi, če',
  ),
  sv: phrases(
    'här|nedan|detta är',
    'översättning|översatt',
    'text|artik|version',
    'självklart|visst|absolut|naturligtvis',
    'som (?:en )?(?:ai-)?språkmodell|som en ai,? (?:kan|har) jag|jag kan inte översätta|hoppas (?:att )?(?:det|detta|det här) hjälper|(?:säg till|låt mig veta) om du',
  ),
};
