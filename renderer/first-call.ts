// Imported before all else: the first call sets main loading the store while the page's code runs.
import { BRIDGE_NAME } from '../shared/bridge-names.ts';
import type { Bridge } from '../shared/bridge.ts';

export const bridge = (window as unknown as Record<typeof BRIDGE_NAME, Bridge>)[BRIDGE_NAME];
export const regionRead = bridge.readRegion();
