import type { Rule } from './rule';

export const SERVICE_RULES: Record<string, Rule> = {
  'accounts.setUp': 'anyone',
  'accounts.join': 'anyone',
  'accounts.resetPassword': 'anyone',
  'accounts.mine': 'session',
  'accounts.changePassword': 'session',
  'accounts.endSession': 'session',
  'accounts.createToken': 'session',
  'accounts.revokeToken': 'session',

  'models.notices': 'project:read',
  'models.get': 'settings:edit',
  'models.save': 'settings:edit',

  'notifications.list': 'connections:manage',
  'notifications.save': 'connections:manage',
  'notifications.remove': 'connections:manage',
  'notifications.test': 'connections:manage',

  'people.list': 'people:manage',
  'people.signIns': 'people:manage',
  'people.grant': 'people:manage',
  'people.withdrawInvitation': 'people:manage',
  'people.removeRole': 'people:manage',
  'people.setLocked': 'people:manage',
  'people.issueReset': 'people:manage',
  'people.endSessions': 'people:manage',

  'providers.list': 'connections:manage',
  'providers.save': 'connections:manage',
  'providers.remove': 'connections:manage',
  'providers.makeDefault': 'connections:manage',
  'providers.test': 'connections:manage',
  'providers.resume': 'connections:manage',
  'providers.prices': 'connections:manage',
  'providers.savePrice': 'connections:manage',

  'system.status': 'system:manage',
  'system.history': 'system:manage',
};
