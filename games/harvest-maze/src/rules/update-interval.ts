/** Ticks between updates of the rules that do not move anything: ten updates a second. */
export const UPDATE_INTERVAL = 6;
