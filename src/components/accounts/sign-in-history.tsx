import type { ReactNode } from 'react';
import type { Outputs } from '@/components/api/trpc';
import { RelativeTime } from '@/components/shared/relative-time';
import { browserName } from './browser-name';
import { Row, Rows } from './rows';

const OUTCOMES = { signed_in: 'Signed in', wrong_password: 'Wrong password', locked: 'Refused while locked' };

export function SignInHistory({ signIns }: { signIns: Outputs['people']['signIns'] }): ReactNode {
  if (signIns.length === 0) return <p className="text-muted-foreground">No sign-in is recorded.</p>;
  return (
    <Rows>
      {signIns.map(({ id, outcome, userAgent, createdAt }) => (
        <Row key={id} title={OUTCOMES[outcome]} detail={browserName(userAgent)}>
          <RelativeTime date={createdAt} className="text-muted-foreground" />
        </Row>
      ))}
    </Rows>
  );
}
