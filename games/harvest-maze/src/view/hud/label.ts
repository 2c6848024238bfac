import { Text, type TextStyleOptions } from 'pixi.js';

export const PARCHMENT = 0xefe2c2;

/** Lettering for the pixi HUD, typewritten unless told otherwise. */
export function createLabel(text: string, fontSize: number, style: TextStyleOptions = {}): Text {
  return new Text({ text, style: { fontFamily: 'Special Elite', fontSize, fill: PARCHMENT, padding: 4, ...style } });
}
