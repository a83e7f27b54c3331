import type { PhraseBank } from './phrase-bank';

export const OTHER_EUROPEAN: Record<string, PhraseBank> = {
  el: {
    nouns:
      'επισκόπηση|προετοιμασία|παραδείγματα|ερωτήσεις|λύσεις|κανόνες|εμπειρία|επιλογές|αποτελέσματα|απαιτήσεις|εξέλιξη|γνώσεις',
    subjects:
      'η συντακτική ομάδα|ο νέος οδηγός|αυτό το σύντομο παράδειγμα|κάθε κεφάλαιο|η επόμενη ενότητα|η τελική έκθεση|η εβδομαδιαία ανασκόπηση|ολόκληρο το κείμενο',
    predicates:
      'περιγράφει τα σημαντικότερα βήματα|εξηγεί τη συνήθη διαδικασία|συγκρίνει διαφορετικές λύσεις|δείχνει τις πιθανές συνέπειες|απαντά σε συχνές ερωτήσεις|περιέχει χρήσιμες συμβουλές|παρουσιάζει τις διαθέσιμες επιλογές|συνοψίζει τις σημερινές γνώσεις|υπενθυμίζει τους βασικούς κανόνες|ελέγχει τα απαραίτητα στοιχεία',
    manners:
      'με απλά λόγια|χωρίς περιττή βιασύνη|με τη βοήθεια παραδειγμάτων|από την αρχή ως το τέλος|για τους νέους αναγνώστες|με τη σωστή σειρά|μετά από προσεκτική προετοιμασία|σύμφωνα με το σχέδιο',
    joins: 'και|ενώ',
  },
  ga: {
    nouns:
      'forbhreathnú|ullmhúchán|samplaí|ceisteanna|réitigh|rialacha|taithí|roghanna|torthaí|riachtanais|forbairt|eolas',
    subjects:
      'an fhoireann eagarthóireachta|an treoir nua|an sampla gearr seo|gach caibidil|an chuid seo a leanas|an tuarascáil deiridh|achoimre na seachtaine|an téacs iomlán',
    predicates:
      'léiríonn na céimeanna is tábhachtaí|míníonn an gnáthbhealach oibre|scrúdaíonn réitigh éagsúla|taispeánann na torthaí a d’fhéadfadh a bheith ann|freagraíonn ceisteanna coitianta|tugann comhairle úsáideach|pléann na roghanna atá ar fáil|bailíonn an t-eolas reatha|luann na bunrialacha|seiceálann na sonraí riachtanacha',
    manners:
      'i bhfocail shimplí|gan deifir gan ghá|le cabhair ó shamplaí|ó thús go deireadh|do léitheoirí nua|san ord ceart|tar éis ullmhúchán cúramach|de réir an phlean a comhaontaíodh',
    joins: 'agus|agus',
    order: 'verb-first',
  },
  mt: {
    nouns:
      'ħarsa|tħejjija|eżempji|mistoqsijiet|soluzzjonijiet|regoli|esperjenza|għażliet|riżultati|ħtiġijiet|żvilupp|għarfien',
    subjects:
      'it-tim editorjali|il-manwal il-ġdid|dan l-eżempju qasir|kull kapitlu|il-paragrafu li jmiss|ir-rapport finali|is-sommarju tal-ġimgħa|it-test kollu',
    predicates:
      'jiddeskrivi l-aktar passi importanti|jispjega l-proċedura tas-soltu|iqabbel soluzzjonijiet differenti|juri l-konsegwenzi possibbli|iwieġeb mistoqsijiet komuni|jagħti pariri siewja|jippreżenta l-għażliet disponibbli|jiġbor l-għarfien tal-lum|ifakkar fir-regoli bażiċi|jiċċekkja d-dettalji meħtieġa',
    manners:
      'bi kliem sempliċi|mingħajr għaġla żejda|permezz tal-eżempji|mill-bidu sal-aħħar|għall-qarrejja l-ġodda|fl-ordni t-tajba|wara tħejjija bir-reqqa|skont il-pjan miftiehem',
    joins: 'u|filwaqt li',
  },
  tr: {
    nouns: 'özet|hazırlık|örnekler|sorular|çözümler|kurallar|deneyim|seçenekler|sonuçlar|gereksinimler|gelişim|bilgi',
    subjects:
      'yayın ekibi|yeni kılavuz|bu kısa örnek|her bölüm|sonraki başlık|sonuç raporu|haftalık değerlendirme|metnin tamamı',
    predicates:
      'en önemli adımları anlatıyor|alışılmış yöntemi açıklıyor|farklı çözümleri karşılaştırıyor|olası sonuçları gösteriyor|sık sorulan soruları yanıtlıyor|yararlı öneriler içeriyor|mevcut seçenekleri sunuyor|güncel bilgileri özetliyor|temel kuralları hatırlatıyor|gerekli ayrıntıları denetliyor',
    manners:
      'yalın sözcüklerle|gereksiz yere acele etmeden|örneklerin yardımıyla|baştan sona kadar|yeni okurlar için|doğru sırayla|dikkatli hazırlığın ardından|kararlaştırılan plana göre',
    joins: 've|ayrıca',
    order: 'verb-last',
  },
};
