import type { MetadataRoute } from 'next';

const MANIFEST: MetadataRoute.Manifest = {
  id: '/reader',
  name: 'Forge reader',
  short_name: 'Forge',
  start_url: '/reader',
  // Signing in must not leave the installed app.
  scope: '/',
  display: 'standalone',
  background_color: '#ffffff',
  theme_color: '#4f52c9',
  icons: [{ src: '/reader/apple-icon.png', sizes: '512x512', type: 'image/png' }],
};

export function GET(): Response {
  return Response.json(MANIFEST, { headers: { 'content-type': 'application/manifest+json' } });
}
