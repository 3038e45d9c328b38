import { serve } from './bridge.ts';
import { recognizeHere } from './workers.ts';

serve(recognizeHere);
