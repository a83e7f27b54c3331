/**
 * The words that can only address a reader formally, or only informally. A formal word with a capital counts only in
 * mid-sentence, since "Sie" may also be "she". Swedish, Irish, Maltese and English have no such choice to check.
 */
export const ADDRESS_WORDS: Record<string, { formal: string; informal: string }> = {
  bg: {
    formal: 'вие ви вас вашият вашия вашата вашето вашите',
    informal: 'теб тебе твой твоят твоя твоята твоето твоите можеш искаш имаш',
  },
  cs: {
    formal: 'vy vás vám vámi váš vaše vaši vašeho vašem vašich jste můžete',
    informal: 'tě tebe tobě tebou tvůj tvoje tvá tvé tvou tvého tvých jsi můžeš máš chceš',
  },
  da: { formal: 'De Dem Deres', informal: 'du dig din dit dine' },
  de: {
    formal: 'Sie Ihnen Ihre Ihren Ihrem Ihrer Ihres',
    informal: 'du dich dir dein deine deinen deinem deiner deines kannst solltest musst',
  },
  el: { formal: 'εσείς εσάς σας μπορείτε', informal: 'εσύ εσένα σου μπορείς έχεις είσαι θέλεις' },
  es: { formal: 'usted', informal: 'tú tu tus ti contigo tuyo tuya puedes tienes quieres debes' },
  et: { formal: 'teie teid teil teile saate võite', informal: 'sina sinu sind sul sulle saad võid oled' },
  fi: { formal: 'teidän teitä teille teillä voitte olette', informal: 'sinä sinun sinua sinulle sinulla voit olet' },
  fr: { formal: 'vous votre vos', informal: 'tu toi te tes ta' },
  hr: {
    formal: 'vi vas vam vama vaš vaša vaše vašu vašeg možete',
    informal: 'tebe tebi tvoj tvoja tvoje tvoju tvog možeš imaš želiš',
  },
  hu: { formal: 'ön önnek önt önnel önök', informal: 'neked téged veled tiéd tudod tudsz' },
  it: { formal: 'Lei Suo Sua Suoi Sue', informal: 'tu ti tuo tua tuoi tue puoi devi vuoi hai' },
  lt: { formal: 'jūs jūsų jums jus galite', informal: 'tu tavo tau tave tavęs' },
  lv: { formal: 'jūs jūsu jums varat', informal: 'tu tev tevi tavs tava tavu tavā' },
  nl: { formal: 'u uw', informal: 'je jij jou jouw' },
  pl: { formal: 'Państwo Państwu', informal: 'ty cię ciebie tobie twój twoja twoje twojego twojej możesz masz chcesz' },
  pt: { formal: '', informal: 'tu teu tua teus tuas contigo podes tens queres' },
  ro: { formal: 'dumneavoastră dvs vă puteți aveți sunteți', informal: 'tu tău tăi tine îți poți ești' },
  sk: {
    formal: 'vy vás vám vami váš vaša vaše vašu vášho ste môžete',
    informal: 'ťa teba tebe tebou tvoj tvoja tvoje tvoju môžeš máš chceš',
  },
  sl: {
    formal: 'vi vas vam vami vaš vaša vaše vašo vašega boste',
    informal: 'tebe tebi tabo tvoj tvoja tvoje tvojo boš imaš želiš',
  },
};
