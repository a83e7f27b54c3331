import cld3 from 'cld3-asm';

const identifier = (await cld3.loadModule()).create(0, 700);

export function detectLanguage(text: string): { language: string; probability: number } {
  const { language, probability } = identifier.findLanguage(text.slice(0, 700));
  return { language: ['bs', 'sr'].includes(language) ? 'hr' : language, probability };
}
