// How lettering of any length is set in a place of one size, as a sign-writer would.

/** The least and the most room that a letter of each face looks well in, as shares of its size. */
const LETTER_WIDTHS = {
  fat: [0.515, 0.8],
  script: [0.275, 0.42],
  curved: [0.7, 0.92],
} as const;

export interface Setting {
  readonly size: number;
  readonly width: number;
}

/** Words are stretched or squeezed to the room. Past that, few leave some of it bare and many are set smaller. */
export function setIn(room: Setting, words: string, face: keyof typeof LETTER_WIDTHS): Setting {
  const [least, most] = LETTER_WIDTHS[face];
  return {
    size: Math.min(room.size, room.width / (words.length * least)),
    width: Math.min(room.width, room.size * words.length * most),
  };
}
