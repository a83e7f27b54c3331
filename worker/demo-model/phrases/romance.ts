import type { PhraseBank } from './phrase-bank';

export const ROMANCE: Record<string, PhraseBank> = {
  fr: {
    nouns:
      'aperçu|préparation|exemples|questions|solutions|règles|expérience|choix|résultats|exigences|évolution|connaissances',
    subjects:
      'la rédaction|le nouveau guide|ce court exemple|chaque chapitre|la partie suivante|le rapport final|la revue de la semaine|l’ensemble du texte',
    predicates:
      'décrit les étapes principales|explique la démarche habituelle|compare plusieurs solutions|montre les conséquences possibles|répond aux questions fréquentes|contient des conseils utiles|présente les choix disponibles|résume les connaissances actuelles|rappelle les règles de base|vérifie les détails nécessaires',
    manners:
      'avec des mots simples|sans hâte inutile|à l’aide d’exemples concrets|du début à la fin|pour les nouveaux lecteurs|dans le bon ordre|après une préparation soignée|selon le plan convenu',
    joins: 'et|tandis que',
  },
  es: {
    nouns:
      'resumen|preparación|ejemplos|preguntas|soluciones|reglas|experiencia|elección|resultados|requisitos|desarrollo|conocimientos',
    subjects:
      'el equipo de redacción|la nueva guía|este breve ejemplo|cada capítulo del libro|la siguiente sección|el informe final|el resumen de la semana|el texto completo',
    predicates:
      'describe los pasos más importantes|explica el procedimiento habitual|compara distintas soluciones|muestra las posibles consecuencias|responde a las preguntas frecuentes|contiene consejos muy útiles|presenta las opciones disponibles|resume los conocimientos actuales|recuerda las reglas básicas|comprueba los detalles necesarios',
    manners:
      'con palabras sencillas|sin prisas innecesarias|con la ayuda de ejemplos|desde el principio hasta el final|para los nuevos lectores|en el orden correcto|después de una preparación cuidadosa|según el plan acordado',
    joins: 'y|mientras que',
  },
  it: {
    nouns:
      'panoramica|preparazione|esempi|domande|soluzioni|regole|esperienza|scelte|risultati|requisiti|sviluppo|conoscenze',
    subjects:
      'la redazione|la nuova guida|questo breve esempio|ogni capitolo|la sezione successiva|il rapporto finale|la rassegna della settimana|l’intero testo',
    predicates:
      'descrive i passaggi più importanti|spiega la procedura abituale|confronta diverse soluzioni|mostra le possibili conseguenze|risponde alle domande frequenti|contiene consigli utili|presenta le opzioni disponibili|riassume le conoscenze attuali|ricorda le regole di base|verifica i dettagli necessari',
    manners:
      'con parole semplici|senza inutile fretta|con l’aiuto di esempi|dall’inizio alla fine|per i nuovi lettori|nell’ordine giusto|dopo un’attenta preparazione|secondo il piano concordato',
    joins: 'e|mentre',
  },
  pt: {
    nouns:
      'síntese|preparação|exemplos|perguntas|soluções|regras|experiência|escolhas|resultados|exigências|evolução|conhecimentos',
    subjects:
      'a equipa de redação|o novo guia|este pequeno exemplo|cada capítulo do livro|a secção seguinte|o relatório final|o resumo da semana|o texto inteiro',
    predicates:
      'descreve os passos mais importantes|explica a forma habitual de trabalhar|compara várias soluções|mostra as consequências possíveis|responde às perguntas frequentes|contém conselhos muito úteis|apresenta as opções disponíveis|resume os conhecimentos atuais|lembra as regras básicas|verifica os pormenores necessários',
    manners:
      'com palavras simples|sem pressa desnecessária|com a ajuda de exemplos|do princípio ao fim|para os novos leitores|pela ordem correta|depois de uma preparação cuidadosa|em função do plano combinado',
    joins: 'e|enquanto',
  },
  ro: {
    nouns:
      'prezentare|pregătire|exemple|întrebări|soluții|reguli|experiență|alegeri|rezultate|cerințe|dezvoltare|cunoștințe',
    subjects:
      'echipa de redacție|noul ghid|acest scurt exemplu|fiecare capitol|secțiunea următoare|raportul final|sinteza săptămânală|întregul text',
    predicates:
      'descrie pașii cei mai importanți|explică procedura obișnuită|compară diferite soluții|arată urmările posibile|răspunde la întrebările frecvente|conține sfaturi folositoare|prezintă opțiunile disponibile|rezumă cunoștințele actuale|amintește regulile de bază|verifică detaliile necesare',
    manners:
      'în cuvinte simple|fără grabă inutilă|cu ajutorul exemplelor|de la început până la sfârșit|pentru cititorii noi|în ordinea potrivită|după o pregătire atentă|conform planului stabilit',
    joins: 'și|în timp ce',
  },
};
