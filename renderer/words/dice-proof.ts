// How a player checks the dice.
import { html, type TemplateResult } from 'lit';
import type { Dice } from '../../shared/rules/dice.ts';

export const PROOF = {
  heading: 'These dice were sealed before the first move',
  realDiceHeading: 'These dice are your own',
  seal: 'Seal',
  code: 'Box code',
  copyCode: 'Copy code',
  realDice: 'This game was played with real dice, so it has no seal or box code.',
  hiddenCode:
    'The box code behind this seal is shown when the game ends. With it you can check that no roll depended on a move.',
  checkYourself: 'Check it with a command',
  printSeal: {
    windows: 'In PowerShell, this prints the seal:',
    macos: 'In Terminal, this prints the seal:',
    linux: 'In a terminal, this prints the seal:',
  },
  printRoll: html`A roll is the hash of <code>code:round:seat:roll</code>. This is the first:`,
  readHash: ([first, second]: Dice): TemplateResult =>
    html`Read the hash two digits at a time, skipping <code>fc</code> to <code>ff</code>. Divide
      each by 6, and add 1 to the remainder: here ${first}, then ${second}.`,
};
