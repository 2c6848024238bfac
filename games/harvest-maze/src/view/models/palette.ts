/** The colours that many models share. */
export const COAT = 0x3f7a4c;
export const SKIN = 0xdcb096;
export const WOOD = 0x8f7658;
export const DARK_WOOD = 0x54422f;
export const STRAW = 0xdcbc66;
export const HUSK = 0xc4ae78;
export const SACKING = 0xb99c6c;
export const IRON = 0x565a5e;
export const RUST = 0x8a4a28;
export const BRASS = 0xd9ab45;
export const RED = 0xb5322a;
export const CREAM = 0xefe2c2;
export const BLACK = 0x0b0908;
export const FLAME = 0xffa640;
export const FLESH = 0xb4605c;
export const BULBS = [0xffc45c, 0xff5a48, 0xffe9b0, 0x62e08a, 0xff9a3c, 0x62a8ff] as const;
