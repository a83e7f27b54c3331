import type { PhraseBank } from './phrase-bank';

export const BALTIC_AND_URALIC: Record<string, PhraseBank> = {
  lt: {
    nouns:
      'apžvalga|pasirengimas|pavyzdžiai|klausimai|sprendimai|taisyklės|patirtis|pasirinkimas|rezultatai|reikalavimai|plėtra|žinios',
    subjects:
      'redakcijos komanda|naujasis vadovas|šis trumpas pavyzdys|kiekvienas skyrius|kita dalis|galutinė ataskaita|savaitės apžvalga|visas tekstas',
    predicates:
      'aprašo svarbiausius žingsnius|paaiškina įprastą tvarką|palygina skirtingus sprendimus|parodo galimas pasekmes|atsako į dažnus klausimus|pateikia naudingų patarimų|pristato esamas galimybes|apibendrina dabartines žinias|primena pagrindines taisykles|patikrina reikalingus duomenis',
    manners:
      'paprastais žodžiais|be nereikalingo skubėjimo|pasitelkiant pavyzdžius|nuo pradžios iki pabaigos|naujiems skaitytojams|tinkama eilės tvarka|po kruopštaus pasirengimo|pagal sutartą planą',
    joins: 'ir|o',
  },
  lv: {
    nouns:
      'pārskats|sagatavošanās|piemēri|jautājumi|risinājumi|noteikumi|pieredze|izvēle|rezultāti|prasības|attīstība|zināšanas',
    subjects:
      'redakcijas komanda|jaunā rokasgrāmata|šis īsais piemērs|katra nodaļa|nākamā sadaļa|noslēguma ziņojums|nedēļas pārskats|viss teksts',
    predicates:
      'apraksta svarīgākos soļus|izskaidro ierasto kārtību|salīdzina dažādus risinājumus|parāda iespējamās sekas|atbild uz biežākajiem jautājumiem|sniedz noderīgus padomus|iepazīstina ar pieejamām iespējām|apkopo pašreizējās zināšanas|atgādina galvenos noteikumus|pārbauda nepieciešamās ziņas',
    manners:
      'vienkāršiem vārdiem|bez liekas steigas|ar piemēru palīdzību|no sākuma līdz beigām|jauniem lasītājiem|pareizā secībā|pēc rūpīgas sagatavošanās|saskaņā ar apstiprināto plānu',
    joins: 'un|savukārt',
  },
  et: {
    nouns:
      'ülevaade|ettevalmistus|näited|küsimused|lahendused|reeglid|kogemus|valikud|tulemused|nõuded|areng|teadmised',
    subjects:
      'ajakirja toimetus|uus käsiraamat|see lühike näide|iga peatükk|järgmine osa|lõplik aruanne|nädala ülevaade|kogu tekst',
    predicates:
      'kirjeldab kõige olulisemaid samme|selgitab tavapärast töökorda|võrdleb erinevaid lahendusi|näitab võimalikke tagajärgi|vastab sagedastele küsimustele|sisaldab kasulikke nõuandeid|tutvustab olemasolevaid võimalusi|koondab praegused teadmised|meenutab põhilisi reegleid|kontrollib vajalikke andmeid',
    manners:
      'lihtsate sõnadega|ilma liigse kiirustamiseta|näidete abil|algusest lõpuni|uute lugejate jaoks|õiges järjekorras|pärast hoolikat ettevalmistust|kokkulepitud kava järgi',
    joins: 'ja|samas kui',
  },
  fi: {
    nouns:
      'yleiskatsaus|valmistelu|esimerkit|kysymykset|ratkaisut|säännöt|kokemus|valinnat|tulokset|vaatimukset|kehitys|tiedot',
    subjects:
      'lehden toimitus|uusi opas|tämä lyhyt esimerkki|jokainen luku|seuraava osio|lopullinen raportti|viikoittainen katsaus|koko teksti',
    predicates:
      'kuvaa tärkeimmät vaiheet|selittää tavallisen menettelyn|vertailee erilaisia ratkaisuja|näyttää mahdolliset seuraukset|vastaa yleisiin kysymyksiin|sisältää hyödyllisiä neuvoja|esittelee tarjolla olevat vaihtoehdot|kokoaa nykyisen tiedon|kertaa keskeiset säännöt|käy läpi tarvittavat yksityiskohdat',
    manners:
      'yksinkertaisin sanoin|ilman turhaa kiirettä|esimerkkien avulla|alusta loppuun|uusia lukijoita varten|oikeassa järjestyksessä|huolellisen valmistelun jälkeen|sovitun suunnitelman mukaan',
    joins: 'ja|kun taas',
  },
  hu: {
    nouns:
      'áttekintés|előkészítés|példák|kérdések|megoldások|szabályok|tapasztalat|választás|eredmények|követelmények|fejlődés|tudás',
    subjects:
      'a szerkesztőség|az új útmutató|ez a rövid példa|minden fejezet|a következő szakasz|a záró jelentés|a heti összefoglaló|a teljes szöveg',
    predicates:
      'leírja a legfontosabb lépéseket|elmagyarázza a szokásos eljárást|összehasonlítja a különböző megoldásokat|megmutatja a lehetséges következményeket|megválaszolja a gyakori kérdéseket|hasznos tanácsokat tartalmaz|bemutatja az elérhető lehetőségeket|összegzi a jelenlegi ismereteket|felidézi az alapvető szabályokat|ellenőrzi a szükséges adatokat',
    manners:
      'egyszerű szavakkal|felesleges sietség nélkül|példák segítségével|az elejétől a végéig|az új olvasók számára|a megfelelő sorrendben|gondos előkészítés után|az elfogadott terv szerint',
    joins: 'és|miközben',
  },
};
