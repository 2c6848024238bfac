export { type GameName, readName } from './names.ts';
export { type ScaffoldOptions, scaffold } from './scaffold.ts';
export { TEMPLATES, type Template, type TemplateName } from './templates.ts';
