import type { MargesMood } from '../../../shared/opponents/marge.ts';
import type { Expression } from './expression.ts';

export const MOOD_FACES: Readonly<Record<MargesMood, Expression>> = {
  sharp: 'wry',
  chatty: 'laughing',
  sleepy: 'calm',
};
