import type { Permission } from './access';

// A screen is named by its path, which is below the project's unless it starts with a slash.

const SCREEN_PERMISSIONS: Record<string, Permission> = {
  files: 'content:edit',
  sync: 'site:publish',
  sources: 'sources:manage',
  spending: 'spending:read',
  settings: 'settings:edit',
  'settings/notifications': 'connections:manage',
  '/providers': 'connections:manage',
  '/people': 'people:manage',
  '/system': 'system:manage',
};

/** What it takes to open a screen. */
export function permissionFor(screen: string): Permission {
  return SCREEN_PERMISSIONS[screen] ?? SCREEN_PERMISSIONS[/^\/?\w*/.exec(screen)![0]] ?? 'project:read';
}

export function addressOf(projectPath: string, screen: string): string {
  return screen.startsWith('/') ? screen : [projectPath, screen].filter(Boolean).join('/');
}
