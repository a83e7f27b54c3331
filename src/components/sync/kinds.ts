import { Cloud, GitBranch, type LucideIcon, Newspaper } from 'lucide-react';
import type { Outputs } from '@/components/api/trpc';
import type { ConnectionKind } from '@/domain/sync/connections';

export type Connection = Outputs['sync']['connections']['connections'][number];

interface Kind {
  name: string;
  icon: LucideIcon;
  purpose: string;
  address: { label: string; placeholder: string };
  user: { label: string; hint?: string };
  secret: { label: string; hint: string };
}

export const KINDS: Record<ConnectionKind, Kind> = {
  git: {
    name: 'Git repository',
    icon: GitBranch,
    purpose: 'Markdown and JSON string files sync both ways. Nothing is imported until you choose the files.',
    address: { label: 'Address', placeholder: 'https://github.com/team/site.git' },
    user: { label: 'User', hint: 'GitHub and GitLab need none.' },
    secret: {
      label: 'Access token',
      hint: 'It must be able to write contents and pull requests. SSH uses the worker’s own key.',
    },
  },
  bucket: {
    name: 'S3 or R2 bucket',
    icon: Cloud,
    purpose: 'Gets each release of the site, and the approved string files.',
    address: { label: 'Endpoint', placeholder: 'https://s3.eu-west-1.amazonaws.com' },
    user: { label: 'Access key id' },
    secret: { label: 'Secret access key', hint: 'It must be able to list, read, write and delete.' },
  },
  wordpress: {
    name: 'WordPress site',
    icon: Newspaper,
    purpose: 'Each live article becomes a post, and is updated when it changes.',
    address: { label: 'Address', placeholder: 'https://blog.example.com' },
    user: { label: 'User' },
    secret: { label: 'Application password', hint: 'Made in WordPress under Users, Profile.' },
  },
};

export const KIND_NAMES = Object.keys(KINDS) as ConnectionKind[];
