interface AboutPerson {
  email: string;
}

export interface PeopleEvents {
  'person.invited': AboutPerson & { role: string };
  'person.invitation_withdrawn': AboutPerson;
  'person.joined': AboutPerson;
  'person.role_changed': AboutPerson & { role: string | null };
  'person.locked': AboutPerson;
  'person.unlocked': AboutPerson;
  'person.reset_issued': AboutPerson;
  'person.password_changed': AboutPerson;
  'person.signed_out': AboutPerson;
  'person.token_created': { name: string };
  'person.token_revoked': { name: string };
  'project.archived': Record<string, never>;
  'project.restored': Record<string, never>;
  'project.deleted': { name: string };
}
