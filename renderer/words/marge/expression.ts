export type Expression =
  'calm' | 'thinking' | 'pleased' | 'laughing' | 'wry' | 'surprised' | 'rueful';
