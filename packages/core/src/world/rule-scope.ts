/** `depth` is the number of transactions in progress, over all worlds. While it is above 0, messages are untranslated. */
export const ruleScope = { depth: 0 };
