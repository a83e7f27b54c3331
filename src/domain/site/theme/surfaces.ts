/** The darker of the theme's light backgrounds, and the lighter of its dark ones. */
export const SURFACES = { light: '#f3eee4', dark: '#24211d' };
