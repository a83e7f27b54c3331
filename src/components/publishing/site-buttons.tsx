import { ExternalLink } from 'lucide-react';
import type { ReactNode } from 'react';
import { Button } from '@/components/ui/button';
import type { SiteStatus } from '@/server/publishing/site-status';

/** Opens the site and, if that has an address of its own, its preview. */
export function SiteButtons({ url, previewUrl }: Pick<SiteStatus, 'url' | 'previewUrl'>): ReactNode {
  return (
    <>
      {url !== previewUrl && <SiteButton href={previewUrl} label="Open the preview" />}
      <SiteButton href={url} label="Open the site" />
    </>
  );
}

function SiteButton({ href, label }: { href: string; label: string }): ReactNode {
  return (
    <Button asChild variant="outline">
      <a href={href} target="_blank" rel="noreferrer">
        {label}
        <ExternalLink className="size-3.5" />
      </a>
    </Button>
  );
}
