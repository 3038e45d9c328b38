import { scriptOf } from './script.ts';
import { seat } from './seat.ts';

export const referencePlayer = () => ({
  about: 'The reference solutions, with estimated tokens',
  patience: 300_000,
  begin: (task, rig, calls) => seat(rig, calls, scriptOf(task, rig.host)),
});
