// The box's measures, in hundredths of its width.

/** From the back of its rim to the foot of its front. */
export const CASE_HEIGHT = 60;
/** How far the standing tiles rise above that, and how far the open lid does. */
export const TILE_RISE = 5.5;
export const LID_HEIGHT = 20;
/** In the close-up, the part that holds the dice: the baize, a narrow rim and the front. */
export const TRAY_CASE = { rim: 1.8, width: 96.4, height: 36.6 } as const;
