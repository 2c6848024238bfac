import './imports.ts';

export { defineDialogue, getDialogueView, isDialogueOpen, startDialogue, stopDialogue } from './define-dialogue.ts';
export type { InkScript, InkValue } from './script.ts';
export type { DialogueSpec, VariableBinding } from './spec.ts';
export { type DialogueChoice, DialogueEnded, DialogueLine, type DialogueView } from './state.ts';
