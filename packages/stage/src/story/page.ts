import type { GameEvent } from '@gloam/core';
import { capitalise, Narrated, type Passage, recap, STORY_AUTOSAVE, visibleNouns } from '@gloam/fiction';
import type { Scene } from '../scene/scene.ts';
import { addStyles, download, h } from '../widgets/dom.ts';
import { button } from '../widgets/menu.ts';
import { createChipButtons, fitToVisualViewport, redirectTyping, renderExits, renderInventory } from './controls.ts';
import { type Exchange, StoryHistory } from './history.ts';
import { createLinker, getRankedCompletions, listVerbs } from './links.ts';
import { StoryMap } from './map.ts';
import { Prompt } from './prompt.ts';
import { LineProcessor } from './requests.ts';
import { STORY_STYLES } from './styles.ts';
import { Transcript } from './transcript.ts';
import type { StoryGame, StoryOptions, StoryScene, StoryStage } from './types.ts';
import { createVerbMenu } from './verb-menu.ts';

/** The page that `storyPage` creates. */
export interface StoryPage {
  readonly element: HTMLElement;
  /** Plays `line` as if the player had typed it. */
  say(line: string): void;
}

/**
 * Builds a story's page in `scene`: transcript, input, exits, inventory and map. It executes requests such as SAVE and
 * UNDO. Open the stage with `ending: false` and `pauseButton: false`, because the page provides both.
 */
export function storyPage<G extends StoryGame>(
  stage: StoryStage,
  scene: Scene<G, never>,
  options: StoryOptions = {},
): StoryPage {
  addStyles(STORY_STYLES);
  return new StoryPageView(stage, scene as unknown as StoryScene, options);
}

class StoryPageView implements StoryPage {
  readonly element: HTMLElement;
  readonly stage: StoryStage;
  readonly scene: StoryScene;
  readonly #options: StoryOptions;
  readonly #history: StoryHistory;
  readonly #lineProcessor: LineProcessor = new LineProcessor(this);
  readonly #transcript: Transcript;
  readonly #prompt: Prompt;
  readonly #map: StoryMap;
  readonly #verbMenu = createVerbMenu();
  readonly #title = h('h1');
  readonly #score = h('p');
  readonly #exits = h('div', { class: 'story-exits', role: 'group', 'aria-label': 'Exits' });
  readonly #inventory = h('ul');
  readonly #ending = h('section', { class: 'story-ending', 'aria-live': 'polite' });
  #currentRoomId: string | undefined;

  constructor(stage: StoryStage, scene: StoryScene, options: StoryOptions) {
    this.stage = stage;
    this.scene = scene;
    this.#options = options;
    this.#history = new StoryHistory(scene.memo, scene.resumed);
    const { recentExchanges } = this.#history;
    // Removes the recap from the previous resume, so that repeated reloads do not accumulate recaps.
    if (recentExchanges.at(-1)?.isRecap) recentExchanges.pop();
    this.#transcript = new Transcript(recentExchanges, scene.signal);
    this.#map = new StoryMap(options.places, (title) => this.say(`go to ${title}`));
    this.#prompt = new Prompt({
      history: recentExchanges.flatMap(({ line }) => line ?? []),
      getCompletions: (line) => getRankedCompletions(scene.run, line),
      onSubmit: (line) => this.say(line),
    });
    this.element = scene.root.appendChild(this.#createElement());

    scene.keep(() => this.#history.toMemo());
    scene.configureAutosave(STORY_AUTOSAVE);
    scene.onUpdate((events, command) => this.#renderUpdate(events, command?.text));
    redirectTyping(this.#prompt.input, scene.signal);
    fitToVisualViewport(this.element, scene.signal);
    this.#focusInput();
  }

  say(line: string): void {
    if (this.scene.replaying) return;
    this.#verbMenu.element.togglePopover(false);
    this.#lineProcessor.enqueueLine(line);
  }

  async restartStory(): Promise<void> {
    if (this.#options.restart) this.#options.restart();
    else if (this.scene.run.outcome || (await this.stage.confirm('Start the story again?', 'Restart'))) {
      this.stage.newRun();
    }
  }

  downloadTranscript(): void {
    download(`${this.stage.game.name}-transcript.txt`, this.#history.toText());
  }

  #createElement(): HTMLElement {
    const { picture, status = this.#score, tools = [] } = this.#options;
    const inventoryPanel = h('section', { class: 'story-pack' }, h('h2', {}, 'Carrying'), this.#inventory);
    const toggleInventory = (): void => {
      inventoryButton.ariaExpanded = String(inventoryPanel.toggleAttribute('data-open'));
    };
    const inventoryButton = button('Items', toggleInventory, {
      class: 'story-chip',
      'data-item': 'items',
      'aria-expanded': false,
    });
    const toolbar = h(
      'nav',
      { class: 'story-tools', 'aria-label': 'Tools' },
      inventoryButton,
      ...createChipButtons([
        { id: 'undo', label: 'Undo', select: () => this.#playClickedLine('undo') },
        { id: 'hint', label: 'Hint', select: () => this.#playClickedLine('hint') },
        { id: 'map', label: 'Map', select: () => this.#map.show(this.stage) },
        { id: 'transcript', label: 'Transcript', select: () => this.downloadTranscript() },
        ...tools,
        { id: 'menu', label: 'Menu', select: () => this.stage.pause() },
      ]),
    );
    const { completions, element: form } = this.#prompt;
    return h(
      'main',
      { class: 'story', 'data-pictured': picture !== undefined, onclick: (event) => this.#handleClick(event) },
      h(
        'div',
        { class: 'story-grid' },
        h('header', { class: 'story-place' }, picture, this.#title),
        h('section', { class: 'story-status', 'aria-label': 'Status' }, status),
        toolbar,
        h('div', { class: 'story-panels' }, this.#map.element, inventoryPanel),
        h(
          'div',
          { class: 'story-reader' },
          this.#transcript.element,
          this.#ending,
          h('div', { class: 'story-offers' }, completions, this.#exits),
          form,
        ),
      ),
      this.#verbMenu.element,
    );
  }

  #renderUpdate(events: readonly GameEvent[], line: string | undefined): void {
    const { run, resumed } = this.scene;
    const view = run.view();
    const passages: Passage[] = events.filter(Narrated.is).map(({ kind, text }) => ({ kind, text }));
    const isRecap = this.#currentRoomId === undefined && resumed;
    if (isRecap) {
      const restoreExchange = this.#lineProcessor.takeRestoreExchange();
      if (restoreExchange) this.addExchange(restoreExchange);
      passages.push(...recap(run.world));
    }
    this.#title.textContent = view.title;
    this.#score.textContent = `Score ${view.score} · Turn ${view.turn}`;
    renderExits(this.#exits, view, this.#options.suggest?.() ?? []);
    renderInventory(this.#inventory, view);
    this.#map.update(run.world, view.room);
    this.#renderEnding();
    if (passages.length === 0 && line === undefined) return;
    this.addExchange(isRecap ? { passages, isRecap } : { line, passages });
  }

  addExchange(exchange: Exchange): void {
    const { run } = this.scene;
    const view = run.view();
    if (view.room !== this.#currentRoomId) this.#transcript.disableLinks();
    this.#currentRoomId = view.room;
    this.#history.add(exchange);
    this.#transcript.add(exchange, createLinker(run.world, view));
  }

  #renderEnding(): void {
    const { outcome } = this.scene.run;
    if ((outcome !== undefined) === this.#ending.hasChildNodes()) return;
    this.#ending.replaceChildren();
    if (outcome === undefined) return;
    const { title, text } = this.#options.ending?.() ?? { title: outcome === 'won' ? 'You have won' : 'The end' };
    const buttons = createChipButtons([
      { id: 'new', label: 'Play again', select: () => this.restartStory() },
      { id: 'quit', label: 'Title screen', select: () => this.stage.showTitle() },
    ]);
    this.#ending.append(h('h2', {}, title), h('p', {}, text), h('div', {}, ...buttons));
  }

  #handleClick({ target }: MouseEvent): void {
    const isSelectingText = getSelection()?.isCollapsed === false;
    const link = (target as Element).closest<HTMLElement>('[data-exit], [data-thing], [data-say]');
    if (!link || (isSelectingText && link.matches('.story-link'))) return;
    const { exit, say = exit, thing } = link.dataset;
    if (say) this.#playClickedLine(say);
    else if (thing) this.#showVerbMenu(link, thing);
  }

  #showVerbMenu(link: Element, id: string): void {
    const { run } = this.scene;
    const noun = [...run.view().inventory, ...visibleNouns(run.world)].find((thing) => thing.id === id);
    const phrase = noun?.phrase ?? link.textContent;
    if (this.#prompt.hasText) {
      this.#prompt.appendWords(phrase);
      this.#prompt.input.focus();
      return;
    }
    const legalLines = run.commands().map(({ text }) => text);
    const verbs = noun
      ? [...listVerbs(run.world, noun, legalLines), ...(this.#options.verbsFor?.(id) ?? [])]
      : ['examine'];
    const items = [...new Set(verbs)].map((verb) => ({
      label: capitalise(verb),
      select: () => this.#playClickedLine(`${verb} ${phrase}`),
    }));
    if (items.length === 1) items[0]!.select();
    else this.#verbMenu.show(link, phrase, items);
  }

  #playClickedLine(line: string): void {
    this.say(line);
    this.#focusInput();
  }

  /** Skipped on a touch screen, where focus would open the on-screen keyboard. */
  #focusInput(): void {
    if (!matchMedia('(pointer: coarse)').matches) this.#prompt.input.focus({ preventScroll: true });
  }
}
