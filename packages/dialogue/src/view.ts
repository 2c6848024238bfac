export { createDialogueBox, type DialogueBoxOptions, type SpeakerStyle } from './view/dialogue-box.ts';
