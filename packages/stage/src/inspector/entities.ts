import {
  type AnyComponent,
  type Entity,
  type Field,
  type Game,
  messageOf,
  type Resource,
  type World,
  type WorldReader,
} from '@gloam/core';
import type { Scene } from '../scene/scene.ts';
import { h } from '../widgets/dom.ts';
import type { Panel } from './panel.ts';

type Row = Record<string, unknown>;

/** Reads and writes one component of an entity, or one resource. */
interface RowAccessor {
  definition: AnyComponent | Resource;
  read(world: WorldReader): Row;
  write(world: World): Row;
}

const MAX_LISTED_ENTITIES = 300;
const MAX_EDITABLE_LENGTH = 4000;
const RESOURCES = 'resources';

function getAccessors(game: Game, world: WorldReader, choice: string): RowAccessor[] {
  if (choice === RESOURCES) {
    return game.resources.map((definition) => ({
      definition,
      read: (from) => from.peek(definition) as Row,
      write: (to) => to.get(definition) as Row,
    }));
  }
  const entity = Number(choice);
  return getComponents(game, world, entity).map((definition) => ({
    definition,
    read: (from) => from.peek(entity, definition) as Row,
    write: (to) => to.get(entity, definition) as Row,
  }));
}

function getComponents(game: Game, world: WorldReader, entity: Entity): AnyComponent[] {
  return game.components.filter((component) => world.has(entity, component));
}

/** Creates the control for one field. Values other than strings are displayed and entered as JSON. */
function createFieldEditor(
  field: Field,
  onChange: (parse: () => unknown) => void,
): { control: HTMLElement; setValue(value: unknown): void } {
  const isString = field.kind === 'string';
  const options = field.choices?.map((choice) => h('option', { value: JSON.stringify(choice) }, String(choice)));
  const control = options ? h('select', {}, ...options) : h('input', { type: 'text', spellcheck: 'false' });
  control.onchange = (): void =>
    onChange(() => field.parse(isString ? control.value : JSON.parse(control.value), 'options'));
  return {
    control,
    setValue(value): void {
      if (control === document.activeElement) return;
      const text = isString ? String(value) : JSON.stringify(field.encode(value));
      control.disabled = text.length > MAX_EDITABLE_LENGTH;
      control.value = control.disabled ? `(${text.length} characters)` : text;
    },
  };
}

/** Lists entities, and edits the selected entity's fields in the live run, validated against their schema. */
export function createEntitiesPanel(game: Game, onEdit: (scene: Scene) => void): Panel {
  const filter = h('input', { type: 'search', placeholder: 'Filter by component', 'aria-label': 'Filter entities' });
  const list = h('select', { size: 4, 'aria-label': 'Entities' });
  const countLabel = h('div');
  const form = h('div', { class: 'gloam-inspector-list' });
  const errorLabel = h('div', { role: 'alert' });
  let updaters: ((world: WorldReader) => void)[] = [];
  let renderedListKey = '';
  let renderedFormKey = '';

  function renderList(world: WorldReader): void {
    const searchText = filter.value.trim().toLowerCase();
    const entities = world.entities();
    const options = [[RESOURCES, 'Resources']];
    for (const entity of entities) {
      const names = getComponents(game, world, entity).map(({ name }) => name);
      const label = `${entity} ${names.join(' ')}`;
      if (label.toLowerCase().includes(searchText) && options.push([String(entity), label]) > MAX_LISTED_ENTITIES)
        break;
    }
    countLabel.textContent = `${entities.length} entities, ${options.length - 1} listed`;
    if (renderedListKey === options.join()) return;
    renderedListKey = options.join();
    const selectedValue = list.value;
    list.replaceChildren(
      ...options.map(([value, label]) => h('option', { value, selected: value === selectedValue }, label)),
    );
  }

  function createFieldset(scene: Scene, { definition, read, write }: RowAccessor): HTMLElement {
    const rows = Object.entries(definition.schema.fields).map(([key, field]) => {
      const { control, setValue } = createFieldEditor(field, (parse) => {
        try {
          const value = parse();
          errorLabel.textContent = '';
          scene.refresh(scene.run.edit((world) => Object.assign(write(world), { [key]: value })));
          onEdit(scene);
        } catch (error) {
          errorLabel.textContent = `${definition.name}.${key}: ${messageOf(error)}`;
        }
      });
      control.ariaLabel = `${definition.name}.${key}`;
      updaters.push((world) => setValue(read(world)[key]));
      return h('label', {}, key, control);
    });
    return h('fieldset', {}, h('legend', {}, definition.name), ...rows);
  }

  return {
    title: 'Entities',
    element: h('div', {}, filter, list, countLabel, errorLabel, form),
    attach(): void {
      renderedFormKey = '';
    },
    refresh(scene): void {
      const { world } = scene.run;
      renderList(world);
      const accessors = list.value ? getAccessors(game, world, list.value) : [];
      const formKey = `${list.value}:${accessors.map(({ definition }) => definition.name)}`;
      if (formKey !== renderedFormKey) {
        renderedFormKey = formKey;
        updaters = [];
        form.replaceChildren(...accessors.map((accessor) => createFieldset(scene, accessor)));
      }
      for (const update of updaters) update(world);
    },
  };
}
