/** What tells one language from another at a glance. */
export interface LanguageProfile {
  /** Its lower-case letters; the Latin languages have a to z besides. */
  letters: string;
  /** Its commonest words. One that a neighbour has too is listed for both, and then speaks for neither. */
  words: string;
  /** The languages that a model, or a detector, takes it for. */
  neighbours: string;
}

function profile(letters: string, neighbours: string, words: string): LanguageProfile {
  return { letters, neighbours, words };
}

const CYRILLIC = 'абвгдежзиклмнопрстуфхцчш';

/** The 24 default languages, and eight that they are mistaken for. At most 32, since a set of them is one integer. */
export const LANGUAGE_PROFILES: Record<string, LanguageProfile> = {
  en: profile(
    '',
    '',
    `the of and to a in is that it for was on with as he she they we you i his her their its our your my are were be been being has have had do does did not but or an at by from this these those there which who what when where why how will would can could should may if than then so also more most some any all no out up about into over after before while because said says just only very other such them him us me each between through during without under again now here get make use like new people`,
  ),
  bg: profile(
    `${CYRILLIC}йщъьюяѝ`,
    'ru mk uk',
    `и на в във да се за от с със е са не че по като ще си това този тази тези той тя те то ние вие аз но или ако който която което които към при след преди до през му ѝ им го ги ни ви ме бе беше бяха бил била било били съм сме сте има няма може трябва много още вече само също така как какво кога къде когато защото докато между срещу без над под една един едно всички повече каза година години време а я`,
  ),
  cs: profile(
    'áčďéěíňóřšťúůýž',
    'sk sl pl hr',
    `a i se si v ve na je jsou jsem jsme jste že s z ze do o k ke pro za po od u při před přes mezi podle proti bez nad pod to ten ta tento tato toto tyto této tohoto toho tom tím tým který která které kteří kterou kterým kterých co kdo jak jako kdy kde když aby ale nebo ani než však také taky již už jen pouze ještě byl byla bylo byli byly být bude budou by bych není nejsou má mají mít může mohou musí jeho její jejich jej ho mu jim ji nás vás nám vám já my vy on ona oni své svůj svou svého svých více velmi protože proto pokud zda tak teď nyní řekl řekla uvedl let roce roku lidí všechny všech něco nic další během kvůli ne mi mě jsi ty tu tam či pak potom jestli jelikož neboť přičemž jehož jejíž jejím svým svém těchto takže kolem okolo díky včetně hodně nejvíce nebyl nebyla nebylo budeme mohl mohla mohlo měl měla měli chtěl uvedla dodal letech lidé člověk den dne dní týden měsíc dva dvě tři první někdo všichni stejně hned vůbec rovněž zatímco poté dříve později společnost společnosti země zemi případě strany`,
  ),
  da: profile(
    'æøåé',
    'sv no',
    `og i at det en et den de til er som på med af for ikke der var har havde han hun jeg vi du sig mig dig os jer dem ham hende sin sit sine hans hendes deres vores din dit dine min mit om så men eller fra ved over under efter før mod mellem uden gennem ud op ind ned kan kunne skal skulle vil ville må bliver blev blevet blive være været have hvad hvor hvordan hvorfor hvis hvilket når da nu her også kun meget mere mange nogle noget nogen alle alt andre anden denne dette disse selv end fordi sagde siger år man få får fik gøre hele igen blandt ni mens gjorde allerede stadig aldrig altid tilbage første sidste mest dag`,
  ),
  de: profile(
    'äöüß',
    'nl',
    `der die das den dem des ein eine einen einem einer eines und oder aber in im ins an am auf aus bei beim mit nach von vom zu zum zur für über unter vor durch gegen ohne um bis seit zwischen ist sind war waren sein wird werden wurde wurden hat haben hatte hatten habe sei kann können muss soll würde nicht kein keine auch noch nur schon sehr mehr so wie als dass wenn weil ob da was wer wo ich du er sie es wir ihr man sich mich mir uns ihm ihn ihnen seine seiner seinen ihre ihrer ihren diese dieser dieses diesem alle sagte hier dann jetzt also will`,
  ),
  el: profile(
    'αβγδεζηθικλμνξοπρσςτυφχψωάέήίόύώϊϋΐΰ',
    '',
    `και το η ο οι τα της του των την τη τον τους τις να σε με για από που δεν θα είναι ήταν ότι στο στη στην στον στα στις ένα μια αλλά ή ως έχει αυτό`,
  ),
  es: profile(
    'áéíóúüñ',
    'pt it ca gl fr',
    `el la los las un una unos unas de del al a en y e o que qué se no es son era fue fueron ser sido está están estaba ha han había he hay por para con sin sobre entre desde hasta tras durante contra según como cómo pero más muy ya también cuando donde dónde porque si sí lo le les me te nos su sus mi tu yo él ella ellos este esta esto estos estas ese esa eso todo todos toda otro otra otros puede pueden tiene tienen hace hacer dijo años año después antes mientras aunque solo así ahora mucho nada algo cada personas dos da das será apenas`,
  ),
  et: profile(
    'äöõüšž',
    'fi',
    `ja on ei et see ta oli olid olen oleme ole olla olnud oma ka kui kuid aga või ning mis mida mille kes kus kas nii siis seda selle selles sellest need neid nende nad tema ma me sa te mina meie teie minu mul tal veel juba ainult väga kõik kõige palju rohkem pärast enne ajal üle vastu koos kohta jaoks poolt järgi vahel ilma sest nagu pole saab võib peab tuleb ütles sõnul aasta aastal aastat nüüd siin seal mitte midagi välja ära tagasi kuidas miks samuti siiski tõttu kuigi oleks ütleb rääkis kaks kolm alati kunagi täna vaid kell`,
  ),
  fi: profile(
    'äöåšž',
    'et',
    `ja on ei en että se sen sitä siitä siinä hän hänen häntä he heidän me meidän te minä sinä minun oli olivat ovat olen olla ole ollut olisi mutta tai sekä kun kuin jos koska vaikka joka jotka jonka jossa jota joita mikä mitä miten miksi missä tämä tämän tässä tätä nämä ne niiden myös vain jo vielä nyt niin hyvin erittäin kaikki paljon enemmän yli jälkeen ennen aikana kanssa mukaan vuoksi kautta vastaan ilman voi voit voivat täytyy sanoi kertoi vuonna vuoden vuotta noin kuitenkin sitten eikä ettei oma välillä takia jotta sanoo kaksi kolme aina koskaan tänään klo`,
  ),
  fr: profile(
    'àâæçéèêëîïôœùûüÿ',
    'it es ca',
    `le la les l un une des du de d au aux à et ou où en dans sur sous pour par avec sans chez entre vers depuis pendant après avant contre que qu qui quoi dont ne n pas plus est sont était étaient été être sera a ont avait ai avons avez avoir fait faire peut il elle ils elles on nous vous je j tu me te se s y lui leur leurs son sa ses mon ma notre votre vos nos ce c cet cette ces cela mais si comme aussi très tout tous toute bien même encore alors lors selon quand déclaré ans`,
  ),
  ga: profile(
    'áéíóú',
    '',
    `an na agus a ar ag i in is go le de do don den leis sa san sna ó as faoi chun chuig um trí thar idir roimh gan tá atá bhí raibh bhfuil níl beidh bheith mbeadh ba sé sí siad mé tú muid sibh é í iad seo sin siúd ach nó ní níor nach gur má dá mar nuair cé cad conas freisin féin eile aon gach níos mó amach isteach ann air orthu acu aige aici agam againn dó di dóibh ina lena dúirt éis chomh daoine bliain féidir mo d`,
  ),
  hr: profile(
    'čćđšž',
    'sl sk cs',
    `i a u na je su se da za od do s sa o po iz k prema kod bez pri prije nakon tijekom između zbog protiv oko nad pod preko kroz kao ali ili te pa ni ne nije nisu sam smo ste si bi bio bila bilo bili bile biti će ću ćemo ćete ima može mogu mora treba koji koja koje kojem kojoj kojima koju kojeg kojih što tko kako kada kad gdje zašto jer ako dok to taj ta ovo ovaj ova ove tom toga tome on ona oni mi vi ti ja ga mu ih im joj nas vas nam vam me njegov njegova njihov njih svoje svoj svoju sve svi već još samo također vrlo više tako sada rekao rekla izjavio godine godina ljudi nešto ništa li no zato let međutim nisam mogao mogla dodao godini dana tjedna dvije poslije uvijek nikada jako manje mnogo nekoliko netko svih njezin ovog ovom danas ovdje hoće vrijeme`,
  ),
  hu: profile(
    'áéíóöőúüű',
    '',
    `a az egy és is hogy nem van volt vannak voltak lesz lehet kell meg el ki be fel le de vagy ha mint mert csak már még majd most itt ott ez ezt azt ezek ennek annak ami amely amelyek amelyet amit aki akik ahol amikor mi mit én te ő ők után előtt alatt között szerint miatt nélkül által során óta pedig azonban valamint illetve minden több nagyon sem így úgy olyan ilyen mondta arra arról akkor nincs való ellen számára`,
  ),
  it: profile(
    'àèéìíòóù',
    'es pt fr ro ca',
    `il lo la i gli le l un uno una di del dello della dei degli delle dell a al allo alla ai agli alle all da dal dalla dai dall in nel nella nei nelle nell con su sul sulla sui per tra fra e ed o ma se che chi cui non è sono era erano sia stato stata stati essere sarà ha hanno ho abbiamo aveva avere può fare si ci ne mi ti vi io lui lei noi loro suo sua suoi sue mio tuo questo questa questi quello quella come più anche molto già ancora solo quando dove perché mentre dopo prima senza contro tutto tutti ogni detto anni così ad cosa no`,
  ),
  lt: profile(
    'ąčęėįšųūž',
    'lv',
    `ir o bet ar arba kad kai kaip jei nes nors į iš su be per po prie apie už nuo iki dėl ant tarp prieš pagal yra buvo bus būti būtų nėra ne tai tas ta šis ši šio šią to tą jis ji jie jos jo jų jį jam jiems aš mes jūs tu mano mūsų jūsų savo kuris kuri kurie kurios kurio kurių kurį kas ką kur kodėl taip pat tik jau dar labai daugiau nei visi visų gali turi reikia sakė teigė metų metais metu tačiau dabar čia net todėl žmonių tos tie`,
  ),
  lv: profile(
    'āčēģīķļņšūž',
    'lt',
    `un ir bet vai ka kad kā ja jo lai gan ar no uz par pie pēc pirms līdz bez starp pret pa ap caur dēļ bija būs būt būtu nav nebija tiek tika tiks esmu esam ne tas tā to tam tās tie tos šis šī šo šajā viņš viņa viņi viņu viņam viņiem es mēs jūs tu man mums jums mūsu jūsu savu sava savā savas kas ko kur kurš kura kuru kurā kuri kāpēc arī tikai jau vēl ļoti vairāk nekā visi visu var varētu teica sacīja gadā gada gadu laikā taču tomēr tagad šeit tai`,
  ),
  mt: profile(
    'àèìòùċġħż',
    'it',
    `il l u ta tal tat tas tad tar tan li fil fl fi f fit fis fid ma mal minn mill għal għall għat bi b bil biex lil lill fuq taħt bejn wara qabel matul mingħajr kontra dwar bħala bħal jew iżda imma jekk meta fejn kif għax għaliex hu hi huwa hija huma jien aħna int kien kienet kienu jkun tkun ikun qed se ser għandu għandha għandhom dan din dawn dak dik dawk mhux ukoll biss aktar iktar ħafna kull kollha xi qal qalet tiegħu tagħha tagħhom tiegħek hemm hekk issa jista sena snin it is id ir in ix sa`,
  ),
  nl: profile(
    'áéèëíïóöü',
    'de af',
    `de het een en van in op te dat die dit deze is zijn was waren wordt worden werd werden heeft hebben had hadden heb zal zullen zou kan kunnen moet wil niet geen ook nog al wel maar of als dan om aan bij met naar uit voor over door tot tegen onder tussen na zonder tijdens volgens er hier daar ik je jij u hij zij ze we wij me mij ons hem haar hun zich mijn jouw uw onze wat wie waar hoe waarom omdat toen terwijl nu zo meer veel heel alle andere zei jaar mensen man den der`,
  ),
  pl: profile(
    'ąćęłńóśźż',
    'cs sk',
    `i a w we z ze na do o od po za u przy przez przed dla bez pod nad między według podczas się nie to że jest są był była było byli były być będzie będą został została ma mają może można ale lub oraz czy jak jako co kto gdy kiedy gdzie jeśli aby żeby ponieważ który która które którzy których którym ten ta te tego tej tym tych ja my on ona oni jego jej ich go mu im mnie mi nas swoje swoją już jeszcze tylko także również też bardzo więcej niż tak teraz jednak powiedział roku lat by`,
  ),
  pt: profile(
    'áâãàçéêíóôõú',
    'es gl it ca',
    `o a os as um uma uns umas de do da dos das em no na nos nas num numa ao aos à às por pelo pela pelos pelas para com sem sobre entre desde até após durante contra e ou mas que se não é são era foi foram ser sido será está estão estava tem têm tinha ter há pode podem como mais muito já também quando onde porque eu ele ela eles elas nós você me te lhe seu sua seus suas meu este esta isto estes estas esse essa isso todo todos toda outro outra disse anos ano depois antes enquanto ainda apenas só assim agora nada algo cada pessoas fazer si tu lo la`,
  ),
  ro: profile(
    'ăâîșțşţ',
    'it',
    `și şi de la în din pe cu un o unui unei a al ale ai cel cea cei cele că să se s nu este e sunt era erau fost fi fie va vor ar au am are avea poate pot trebuie care ce cine cum când unde dacă dar sau iar ca pentru prin după până fără între despre sub peste către mai foarte doar deja încă acest această aceste acesta aceasta acestea asta el ea ei ele eu noi voi lui lor le îl își său sa sale meu tot toate toți spus declarat ani timp acum însă într dintre`,
  ),
  sk: profile(
    'áäčďéíĺľňóôŕšťúýž',
    'cs sl pl hr',
    `a i aj sa si v vo na je sú som sme ste že s so z zo do o k ku pre za po od u pri pred cez medzi podľa proti bez nad pod to ten tá tento táto toto tieto tejto tohto toho tom tým ktorý ktorá ktoré ktorí ktorú ktorým ktorých ktorej čo kto ako kedy kde keď aby ale alebo ani než však tiež už len iba ešte bol bola bolo boli byť bude budú by nie má majú mať môže môžu musí jeho jej ich ho mu im ju nás vás nám vám ja my vy on ona oni svoje svoj svoju svojho svojich viac veľmi pretože preto ak či tak teraz povedal povedala uviedol rokov roku ľudí všetky všetkých niečo nič ďalšie počas kvôli mi ma ty tu tam tím let potom keďže pričom ktorého ktorom svojím svojom týchto takže okolo vďaka vrátane veľa najviac nebol nebola nebolo budeme mohol mohla mohlo mal mala mali chcel uviedla dodal rokoch ľudia človek deň dňa dní týždeň mesiac dva dve tri prvý prvé ďalší niekto všetci rovnako hneď vôbec taktiež zatiaľ skôr neskôr spoločnosť spoločnosti krajiny krajine prípade strany`,
  ),
  sl: profile(
    'čšž',
    'hr sk cs',
    `in a v na je so se da za od do s z o po iz k pri brez pred med zaradi proti okoli nad pod prek skozi ob kot ali ter pa ampak vendar toda ne ni niso sem smo ste si sta bi bil bila bilo bili bile biti bo bodo bom bomo boste ima lahko mora treba ki kar kateri katera katero katerem katerih kaj kdo kako kdaj ko kje kjer zakaj ker če to ta te tem tega teh tej ti on ona oni mi vi jaz ga mu jih jim jo ji nas vas nam vam me njegov njegova njihov njih svoje svoj svojo vse vsi že še samo le tudi zelo več tako zdaj dejal dejala povedal rekel leta let ljudi nekaj nič naj saj zato no ja sam oko potem nisem povedala rekla dodal letu ljudje dni dneva tedna dve prej pozneje vedno nikoli manj veliko nekdo vseh svojega njen katere katerega danes tukaj oziroma povsem`,
  ),
  sv: profile(
    'åäöé',
    'da no',
    `och i att det en ett den de till är som på med av för inte där var har hade han hon jag vi du ni sig mig dig oss er dem honom henne sin sitt sina hans hennes deras vår din ditt dina min mitt om så men eller från vid över under efter före innan mot mellan utan genom ut upp in ner kan kunde ska skulle vill ville måste kommer blir blev blivit bli vara varit ha vad hur varför vilket när då nu här också även bara mycket mer många några något någon alla allt andra denna detta dessa själv än eftersom sa sade säger år man få får fick göra hela igen bland enligt finns medan gjorde redan fortfarande aldrig alltid tillbaka första sista annan mest dag`,
  ),
  ru: profile(
    `${CYRILLIC}ёйщъыьэюя`,
    'bg uk mk',
    `и в во на не что с со по к из у за от о об для до при как это этот эта эти этого он она они мы вы я его ее её их был была было были быть будет есть но или если а же бы то те так также только уже еще ещё очень все всех который которая которые когда где чтобы после между без над под может года лет время`,
  ),
  uk: profile(
    `${CYRILLIC}ґєіїйщьюя`,
    'ru bg',
    `і й та в у на не що з із зі по до за від про для при як це цей ця ці він вона вони ми ви я його її їх був була було були бути буде є але або якщо а так також тільки вже ще дуже всі який яка які коли де щоб після між без над під може року`,
  ),
  mk: profile(
    `${CYRILLIC}ѓѕјљњќџѐѝ`,
    'bg ru',
    `и на во да се за од со е не дека по како ќе си тоа овој оваа ова овие тој таа тие ние вие јас но или ако кој која кое кои што кон при пред до преку му им го ги ја ни ви ме беше беа бил била било биле сум сме сте има нема може треба многу уште веќе само исто така кога каде меѓу без над под една еден едно сите повеќе рече година години време а`,
  ),
  no: profile(
    'æøåé',
    'da sv',
    `og i å at det en et ei den de til er som på med av for ikke der var har hadde han hun jeg vi du seg meg deg oss dere dem ham henne sin sitt sine hans hennes deres vår din ditt dine min mitt om så men eller fra ved over under etter før mot mellom uten gjennom ut opp inn ned kan kunne skal skulle vil ville må blir ble blitt bli være vært ha hva hvor hvordan hvorfor hvis når da nå her også bare kun mye mer mange noen noe alle alt andre annen denne dette disse selv enn fordi sa sier år man få får fikk gjøre hele igjen blant`,
  ),
  ca: profile(
    'àçèéíïòóúü',
    'es fr it',
    `el la els les l un una uns unes de d del dels al als a en i o que què se es no és són era va van ser estat està ha han havia he hi per pel amb sense sobre entre des fins durant contra segons com però més molt ja també quan on perquè si ho li em seu seva seus seves jo ell ella aquest aquesta això aquests tot tots tota altre altres pot té fer anys després abans mentre cada`,
  ),
  gl: profile(
    'áéíóúüñ',
    'pt es',
    `o a os as un unha uns unhas de do da dos das dun dunha en no na nos nas nun nunha ao aos á ás por polo pola para con co coa sen sobre entre desde ata durante contra e ou pero que se non é son era foi foron ser sido será está están ten teñen hai pode poden como máis moi xa tamén cando onde porque eu el ela eles me te lle seu súa seus súas este esta isto ese esa iso todo todos toda outro outra dixo anos ano despois antes mentres aínda só así agora nada algo cada persoas facer`,
  ),
  af: profile(
    'áéèêëîïôöû',
    'nl',
    `die n en van in op te dat dit hierdie is was wees word het sal sou kan moet wil nie geen ook nog al wel maar of as dan om aan by met na uit vir voor oor deur tot teen onder tussen sonder tydens volgens hier daar ek jy u hy sy ons hulle my hom haar hul jou wat wie waar hoe omdat toe terwyl nou so meer baie alle ander gesê jaar mense se`,
  ),
  tr: profile(
    'âçğıîöşüû',
    '',
    `ve bir bu şu o da de ile için gibi kadar daha çok en ama ancak veya ya ki mi ne nasıl her tüm bazı olarak olan olduğu olduğunu var yok değil sonra önce ise ben sen biz siz onun kendi göre tarafından`,
  ),
};

/** Every language that cld3 can name, in BCP 47. No other is ever called wrong. */
export const DETECTABLE = new Set(
  `af am ar az be bg bn bs ca ceb co cs cy da de el en eo es et eu fa fi fil fr fy ga gd gl gu ha haw he hi hmn hr ht hu
  hy id ig is it ja jv ka kk km kn ko ku ky la lb lo lt lv mg mi mk ml mn mr ms mt my ne nl no ny pa pl ps pt ro ru sd
  si sk sl sm sn so sq sr st su sv sw ta te tg th tr uk ur uz vi xh yi yo zh zu`.split(/\s+/),
);

/** Codes that a detector cannot tell apart, or that name one language. */
export const SAME_LANGUAGE: Record<string, string> = {
  bs: 'hr',
  sr: 'hr',
  nb: 'no',
  nn: 'no',
  iw: 'he',
  ms: 'id',
  tl: 'fil',
};

/** How long a translation usually is, in characters, where English is 1. */
export const USUAL_LENGTHS: Record<string, number> = {
  en: 1,
  bg: 1.11,
  cs: 1,
  da: 1.05,
  de: 1.2,
  el: 1.19,
  es: 1.17,
  et: 1.01,
  fi: 1.07,
  fr: 1.19,
  ga: 1.18,
  hr: 1.04,
  hu: 1.1,
  it: 1.17,
  lt: 1.05,
  lv: 1.07,
  mt: 1.13,
  nl: 1.15,
  pl: 1.13,
  pt: 1.13,
  ro: 1.18,
  sk: 1.03,
  sl: 1.02,
  sv: 1.01,
};
