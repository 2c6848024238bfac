export { defineMessages, type LocalizedText, type MessageTable, resolveText } from './messages/define-messages.ts';
export { type EngineMessages, MESSAGES, setLanguage, type Translation } from './messages/engine-messages.ts';
export { ENGLISH_MESSAGES } from './messages/english.ts';
export { formatMessage, formatPlural, type PluralForms } from './messages/format.ts';
export { getLanguage } from './messages/language.ts';
