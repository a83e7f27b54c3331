/** From least to most. Each role has the permissions of those before it. An administrator's role spans all projects. */
export const ROLES = ['viewer', 'reviewer', 'editor', 'administrator'] as const;
export type Role = (typeof ROLES)[number];
export type ProjectRole = Exclude<Role, 'administrator'>;

/** Each permission, with the least role that has it and what it allows. */
export const PERMISSIONS = {
  'project:read': ['viewer', 'read a project'],
  'reader:use': ['viewer', 'follow, mark and comment in the reader'],
  'page:review': ['reviewer', 'edit, approve and reject pages'],
  'content:edit': ['editor', 'change the plan, the glossary or many pages at once'],
  'sources:manage': ['editor', 'manage sources and knowledge'],
  'issue:generate': ['editor', 'generate issues'],
  'site:publish': ['editor', 'publish, withdraw and sync'],
  'jobs:manage': ['editor', 'retry and cancel jobs'],
  'spending:read': ['editor', 'see spending'],
  'settings:edit': ['editor', 'manage a project’s settings'],
  'budget:edit': ['administrator', 'set budgets'],
  'connections:manage': ['administrator', 'connect providers, repositories, services and private hosts'],
  'projects:manage': ['administrator', 'create, archive and delete projects'],
  'metrics:read': ['administrator', 'read the installation’s metrics'],
  'system:manage': ['administrator', 'operate the whole installation'],
  'people:manage': ['administrator', 'manage people'],
} as const satisfies Record<string, [Role, string]>;
export type Permission = keyof typeof PERMISSIONS;
export const PERMISSION_NAMES = Object.keys(PERMISSIONS) as Permission[];

/** A token that could manage people could give itself every other scope. */
export const SCOPES: Permission[] = PERMISSION_NAMES.filter((name) => name !== 'people:manage');

export interface Membership {
  projectId: number;
  role: ProjectRole;
  languages: string[];
}

/** What the sender of a request may do. */
export interface Access {
  isAdministrator: boolean;
  memberships: Membership[];
  sessionId?: string;
  /** A token narrows what its owner may do, and never widens it. */
  token?: { scopes: string[]; projectId: number | null };
}

function membershipOf({ memberships }: Access, projectId?: number): Membership | undefined {
  return memberships.find((membership) => membership.projectId === projectId);
}

export function roleHas(role: Role, permission: Permission): boolean {
  return ROLES.indexOf(role) >= ROLES.indexOf(PERMISSIONS[permission][0]);
}

/** Without a project, it asks about the whole installation. */
export function can(access: Access, permission: Permission, projectId?: number): boolean {
  const { token } = access;
  if (token && !token.scopes.includes(permission)) return false;
  if (token?.projectId && token.projectId !== projectId) return false;
  const role = access.isAdministrator ? 'administrator' : membershipOf(access, projectId)?.role;
  return role !== undefined && roleHas(role, permission);
}

/** Undefined is all of them. */
export function visibleProjectIds({ isAdministrator, memberships, token }: Access): number[] | undefined {
  const own = isAdministrator ? undefined : memberships.map(({ projectId }) => projectId);
  return token?.projectId ? [token.projectId].filter((projectId) => own?.includes(projectId) ?? true) : own;
}

/** The languages that a reviewer is held to. Undefined for every other role. */
export function languagesOf(access: Access, projectId: number): string[] | undefined {
  const membership = membershipOf(access, projectId);
  return !access.isAdministrator && membership?.role === 'reviewer' ? membership.languages : undefined;
}
