import type { Message } from '../models/model.ts';
export const EXAMPLES: Message[] = [];
