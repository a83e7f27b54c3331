import type { PhraseBank } from './phrase-bank';

export const GERMANIC: Record<string, PhraseBank> = {
  en: {
    nouns:
      'overview|preparation|examples|questions|solutions|rules|experience|choices|results|requirements|progress|knowledge',
    subjects:
      'the editorial team|the new guide|this short sample|each chapter|the next section|the final report|the weekly review|the whole text',
    predicates:
      'describes the main steps|explains the usual way of working|compares different solutions|shows what may follow|answers common questions|offers useful advice|sets out the available options|sums up what is known|recalls the basic rules|checks the details that matter',
    manners:
      'in simple words|without needless haste|with the help of examples|from start to finish|for new readers|in the right order|after careful preparation|as it was agreed',
    joins: 'and|while',
  },
  de: {
    nouns:
      'Überblick|Vorbereitung|Beispiele|Fragen|Lösungen|Regeln|Erfahrung|Auswahl|Ergebnisse|Anforderungen|Entwicklung|Wissen',
    subjects:
      'die Redaktion|der neue Leitfaden|dieses kurze Beispiel|jedes Kapitel|der nächste Abschnitt|der abschließende Bericht|die wöchentliche Übersicht|der gesamte Text',
    predicates:
      'beschreibt die wichtigsten Schritte|erklärt das übliche Vorgehen|vergleicht verschiedene Lösungen|zeigt die möglichen Folgen|beantwortet häufige Fragen|enthält nützliche Hinweise|nennt die verfügbaren Möglichkeiten|ordnet das heutige Wissen|erläutert die grundlegenden Regeln|prüft die nötigen Angaben',
    manners:
      'in einfachen Worten|ohne unnötige Eile|anhand praktischer Beispiele|vom Anfang bis zum Ende|für neue Leser|in der richtigen Reihenfolge|nach sorgfältiger Vorbereitung|nach dem vereinbarten Plan',
    joins: 'und|und',
  },
  nl: {
    nouns:
      'overzicht|voorbereiding|voorbeelden|vragen|oplossingen|regels|ervaring|keuzes|resultaten|vereisten|ontwikkeling|kennis',
    subjects:
      'de redactie|de nieuwe handleiding|dit korte voorbeeld|elk hoofdstuk|het volgende onderdeel|het afsluitende verslag|het wekelijkse overzicht|de volledige tekst',
    predicates:
      'beschrijft de belangrijkste stappen|verklaart de gebruikelijke werkwijze|vergelijkt verschillende oplossingen|toont de mogelijke gevolgen|beantwoordt veelgestelde vragen|bevat nuttige adviezen|noemt de beschikbare mogelijkheden|bundelt de huidige kennis|herhaalt de algemene regels|controleert de nodige gegevens',
    manners:
      'in eenvoudige woorden|zonder onnodige haast|aan de hand van voorbeelden|van het begin tot het einde|voor nieuwe lezers|in de juiste volgorde|na zorgvuldige voorbereiding|volgens het afgesproken plan',
    joins: 'en|en',
  },
  sv: {
    nouns:
      'översikt|förberedelser|exempel|frågor|lösningar|regler|erfarenhet|urval|resultat|förutsättningar|utveckling|kunskap',
    subjects:
      'redaktionen|den nya handboken|det här korta exemplet|varje kapitel|nästa avsnitt|den avslutande rapporten|veckans översikt|hela texten',
    predicates:
      'beskriver de viktigaste stegen|förklarar det vanliga arbetssättet|jämför olika lösningar|visar möjliga följder|besvarar vanliga frågor|innehåller användbara råd|går igenom tillgängliga alternativ|sammanfattar dagens kunskap|påminner om de grundläggande reglerna|granskar nödvändiga uppgifter',
    manners:
      'med enkla ord|utan onödig brådska|med hjälp av exempel|från början till slut|för nya läsare|i rätt ordning|efter noggranna förberedelser|enligt den överenskomna planen',
    joins: 'och|medan',
  },
  da: {
    nouns:
      'overblik|forberedelse|eksempler|spørgsmål|løsninger|regler|erfaring|muligheder|resultater|forudsætninger|udvikling|viden',
    subjects:
      'redaktionen|den nye vejledning|dette korte uddrag|hvert kapitel i bogen|det næste afsnit|den afsluttende redegørelse|den ugentlige oversigt|hele udgivelsen',
    predicates:
      'beskriver de vigtigste trin|forklarer den sædvanlige fremgangsmåde|sammenligner forskellige løsninger|viser nogle af følgerne|besvarer almindelige spørgsmål|indeholder meget nyttige råd|gennemgår de tilgængelige muligheder|opsummerer den nuværende viden|minder om de grundlæggende regler|undersøger de nødvendige oplysninger',
    manners:
      'i et letlæseligt sprog|uden unødigt hastværk|ved hjælp af eksempler|fra begyndelsen til slutningen|af hensyn til nye læsere|i den rigtige rækkefølge|efter omhyggelig forberedelse|ud fra den aftalte køreplan',
    joins: 'og|mens',
  },
  nb: {
    nouns:
      'oversikt|forberedelser|eksempler|spørsmål|løsninger|regler|erfaring|muligheter|resultater|forutsetninger|utvikling|kunnskap',
    subjects:
      'redaksjonen|den nye veiledningen|dette korte utdraget|hvert kapittel i boka|det neste avsnittet|den avsluttende rapporten|den ukentlige oversikten|hele utgivelsen',
    predicates:
      'beskriver de viktigste trinnene|forklarer den vanlige fremgangsmåten|sammenligner forskjellige løsninger|viser noen av følgene|svarer på vanlige spørsmål|inneholder mange nyttige råd|går gjennom de tilgjengelige mulighetene|oppsummerer dagens kunnskap|minner om de grunnleggende reglene|sjekker de nødvendige opplysningene',
    manners:
      'på et lettlest språk|uten unødvendig hastverk|ved hjelp av eksempler|fra begynnelse til slutt|av hensyn til nye lesere|i riktig rekkefølge|etter nøye forberedelser|ut fra den avtalte planen',
    joins: 'og|mens',
  },
};
