import type { PhraseBank } from './phrase-bank';

export const SLAVIC: Record<string, PhraseBank> = {
  pl: {
    nouns:
      'przegląd|przygotowanie|przykłady|pytania|rozwiązania|zasady|doświadczenie|wybór|wyniki|wymagania|rozwój|wiedza',
    subjects:
      'zespół redakcyjny|nowy przewodnik|ten krótki przykład|każdy rozdział|następna część|raport końcowy|cotygodniowy przegląd|cały tekst',
    predicates:
      'opisuje najważniejsze kroki|wyjaśnia zwykły sposób postępowania|porównuje różne rozwiązania|pokazuje możliwe skutki|odpowiada na częste pytania|zawiera przydatne wskazówki|przedstawia dostępne możliwości|podsumowuje obecną wiedzę|przypomina podstawowe zasady|sprawdza niezbędne szczegóły',
    manners:
      'w prostych słowach|bez zbędnego pośpiechu|za pomocą przykładów|od początku do końca|dla nowych czytelników|we właściwej kolejności|po starannym przygotowaniu|zgodnie z ustalonym planem',
    joins: 'i|natomiast',
  },
  cs: {
    nouns: 'přehled|příprava|příklady|otázky|řešení|pravidla|zkušenosti|výběr|výsledky|požadavky|vývoj|znalosti',
    subjects:
      'redakce časopisu|nový průvodce|tento stručný příklad|každá kapitola příručky|následující část|závěrečná zpráva|týdenní přehled|celý příspěvek',
    predicates:
      'popisuje nejdůležitější kroky|vysvětluje běžný postup|srovnává různá řešení|ukazuje případné důsledky|odpovídá na nejčastější dotazy|přináší užitečná doporučení|představuje dostupné možnosti|shrnuje současné znalosti|připomíná základní pravidla|ověřuje potřebné údaje',
    manners:
      'srozumitelně a přehledně|bez zbytečného spěchu|prostřednictvím příkladů|od začátku až do konce|pro nové čtenáře|ve správném pořadí|po pečlivé přípravě|podle předem dohodnutého plánu',
    joins: 'a|zatímco',
  },
  sk: {
    nouns: 'prehľad|príprava|príklady|otázky|riešenia|pravidlá|skúsenosti|výber|výsledky|požiadavky|vývoj|vedomosti',
    subjects:
      'redakčný kolektív|nový sprievodca|táto krátka ukážka|každá ďalšia kapitola|nasledujúca časť|záverečná správa|týždenný prehľad|celý príspevok',
    predicates:
      'opisuje najdôležitejšie kroky|vysvetľuje zvyčajný postup|porovnáva rôzne riešenia|ukazuje prípadné dôsledky|odpovedá na najčastejšie otázky|prináša užitočné odporúčania|predstavuje ďalšie možnosti|zhŕňa súčasné vedomosti|pripomína základné pravidlá|overuje všetky potrebné údaje',
    manners:
      'zrozumiteľne a prehľadne|bez zbytočného ponáhľania|prostredníctvom príkladov|od začiatku až do konca|pre nových čitateľov|v správnom poradí|po starostlivej príprave|podľa vopred dohodnutého plánu',
    joins: 'a|zatiaľ čo',
  },
  sl: {
    nouns: 'pregled|priprava|primeri|vprašanja|rešitve|pravila|izkušnje|izbira|rezultati|zahteve|razvoj|znanje',
    subjects:
      'uredniška ekipa|novi priročnik|ta kratki odlomek|vsako poglavje|naslednji razdelek|končno poročilo|tedenski pregled|celotno besedilo',
    predicates:
      'opisuje najpomembnejše korake|pojasnjuje običajni postopek|primerja različne rešitve|prikazuje tudi morebitne posledice|odgovarja na pogosta vprašanja|vsebuje zelo koristne nasvete|predstavlja razpoložljive možnosti|povzema dosedanje ugotovitve|opozarja na temeljna pravila|preverja vse potrebne podrobnosti',
    manners:
      's preprostimi besedami|brez nepotrebnega hitenja|s pomočjo primerov|od začetka do konca|predvsem za nove bralce|v pravilnem vrstnem redu|po skrbni pripravi|v skladu z dogovorjenim načrtom',
    joins: 'in|medtem ko',
  },
  hr: {
    nouns: 'pregled|priprema|primjeri|pitanja|rješenja|pravila|iskustvo|odabir|rezultati|zahtjevi|razvoj|znanje',
    subjects:
      'urednički tim|novi priručnik|ovaj kratki primjer|svako poglavlje|sljedeći odjeljak|završno izvješće|tjedni pregled|cijeli tekst',
    predicates:
      'opisuje najvažnije korake|objašnjava uobičajeni postupak|uspoređuje različita rješenja|prikazuje moguće posljedice|odgovara na česta pitanja|sadržava korisne savjete|predstavlja dostupne mogućnosti|sažima ono što je poznato|podsjeća na temeljna pravila|provjerava potrebne pojedinosti',
    manners:
      'jednostavnim riječima|bez nepotrebne žurbe|uz pomoć primjera|od početka do kraja|za nove čitatelje|ispravnim redoslijedom|nakon pažljive pripreme|u skladu s dogovorenim planom',
    joins: 'i|dok',
  },
  bg: {
    nouns: 'преглед|подготовка|примери|въпроси|решения|правила|опит|избор|резултати|изисквания|развитие|знания',
    subjects:
      'редакционният екип|новото ръководство|този кратък пример|всяка глава|следващият раздел|окончателният доклад|седмичният преглед|целият текст',
    predicates:
      'описва най-важните стъпки|обяснява обичайния начин на работа|сравнява различните решения|показва възможните последици|отговаря на често задавани въпроси|съдържа полезни съвети|представя наличните възможности|обобщава съвременните знания|припомня основните правила|проверява необходимите подробности',
    manners:
      'с прости думи|без излишно бързане|с помощта на примери|от началото до края|за новите читатели|в правилния ред|след внимателна подготовка|според уговорения план',
    joins: 'и|докато',
  },
  ru: {
    nouns: 'обзор|подготовка|примеры|вопросы|решения|правила|опыт|выбор|результаты|требования|развитие|знания',
    subjects:
      'редакция|новое руководство|этот короткий пример|каждая глава|следующий раздел|итоговый отчёт|еженедельный обзор|весь текст',
    predicates:
      'описывает самые важные шаги|объясняет обычный порядок действий|сравнивает разные решения|показывает возможные последствия|отвечает на частые вопросы|содержит полезные советы|представляет доступные варианты|обобщает современные знания|напоминает основные правила|проверяет необходимые сведения',
    manners:
      'простыми словами|без лишней спешки|с помощью примеров|от начала до конца|для новых читателей|в правильном порядке|после тщательной подготовки|по согласованному плану',
    joins: 'и|тогда как',
  },
  uk: {
    nouns: 'огляд|підготовка|приклади|запитання|рішення|правила|досвід|вибір|результати|вимоги|розвиток|знання',
    subjects:
      'редакція|новий посібник|цей короткий приклад|кожен розділ|наступна частина|підсумковий звіт|щотижневий огляд|увесь текст',
    predicates:
      'описує найважливіші кроки|пояснює звичний порядок дій|порівнює різні рішення|показує можливі наслідки|відповідає на поширені запитання|містить корисні поради|подає доступні варіанти|узагальнює сучасні знання|нагадує основні правила|перевіряє потрібні відомості',
    manners:
      'простими словами|без зайвого поспіху|за допомогою прикладів|від початку до кінця|для нових читачів|у правильній послідовності|після ретельної підготовки|за узгодженим планом',
    joins: 'і|тоді як',
  },
};
