import { expect, test } from 'vitest';
import { actsOnce, commandForChord, type Chord } from '../../../main/menu/shortcuts.ts';

const CTRL = { control: true, meta: false, shift: false, alt: false };
const command = (
  key: string,
  code: string,
  held: Partial<Chord> = {},
  platform: NodeJS.Platform = 'win32',
) => commandForChord({ ...CTRL, key, code, ...held }, platform);

test('the character typed decides, wherever its key lies', () => {
  expect(command('-', 'Digit6')).toBe('zoom-out');
  expect(command('+', 'Digit1')).toBe('zoom-in');
  expect(command('=', 'Digit0', { shift: true })).toBe('zoom-in');
  expect(command('1', 'Digit5', { shift: true })).toBe('home');
  expect(command(',', 'KeyM')).toBe('settings');
  expect(command('n', 'KeyL')).toBe('new-solo');
  expect(command('N', 'KeyL', { shift: true })).toBe('new-match');
});

test('the key’s place decides where its character means nothing', () => {
  expect(command('é', 'Digit2')).toBe('statistics');
  expect(command('à', 'Digit0')).toBe('zoom-reset');
  expect(command('т', 'KeyN')).toBe('new-solo');
  expect(command('Ь', 'KeyM', { shift: true })).toBe('mute');
  expect(command('б', 'Comma')).toBe('settings');
});

test('the number pad zooms, with or without Num Lock', () => {
  expect(command('+', 'NumpadAdd')).toBe('zoom-in');
  expect(command('-', 'NumpadSubtract')).toBe('zoom-out');
  expect(command('0', 'Numpad0')).toBe('zoom-reset');
  expect(command('Insert', 'Numpad0')).toBe('zoom-reset');
});

test('Caps Lock is not Shift', () => {
  expect(command('N', 'KeyN')).toBe('new-solo');
});

test('other letters, Ctrl+End on the pad and AltGr are left alone', () => {
  expect(command('b', 'KeyN')).toBeUndefined();
  expect(command('w', 'Comma')).toBeUndefined();
  expect(command('End', 'Numpad1')).toBeUndefined();
  expect(command('²', 'Digit2', { alt: true })).toBeUndefined();
  expect(command('1', 'Digit1', { control: false })).toBeUndefined();
});

test('macOS uses Command, and the others Ctrl', () => {
  const meta = { control: false, meta: true };
  expect(command('n', 'KeyN', meta, 'darwin')).toBe('new-solo');
  expect(command('n', 'KeyN', {}, 'darwin')).toBeUndefined();
  expect(command('n', 'KeyN', meta, 'linux')).toBeUndefined();
});

test('a held shortcut acts once, but zoom and the keys that edit text repeat', () => {
  const isOnce = (key: string, code: string, held: Partial<Chord> = {}) =>
    actsOnce({ ...CTRL, key, code, ...held }, command(key, code, held));
  expect(isOnce('M', 'KeyM', { shift: true })).toBe(true);
  expect(isOnce('F11', 'F11', { control: false })).toBe(true);
  expect(isOnce('f', 'KeyF', { meta: true })).toBe(true);
  expect(isOnce('+', 'Equal')).toBe(false);
  expect(isOnce('Backspace', 'Backspace')).toBe(false);
  expect(isOnce('F', 'KeyF', { control: false, shift: true })).toBe(false);
});
