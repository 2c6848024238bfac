import { explain, h } from '@gloam/stage';
import type { HouseView, MapView, View } from '../../index.ts';
import { portrait } from '../art/characters/index.ts';
import { housePicture } from '../art/scenery/plots.ts';
import { picture, scatter } from '../art/svg.ts';
import { sound } from '../audio/play.ts';
import { renderKeyLabel } from '../components/key-label.ts';
import { actor, createTip, sprite } from '../components/sprite.ts';
import type { ViewContext } from '../context.ts';
import { stage } from '../stage.ts';

/** Percentages along and across the street. The style sheet turns the street on end for a tall screen. */
interface MapPosition {
  along: number;
  across: number;
}

const START: MapPosition = { along: 2.5, across: 52 };
const STATES = {
  visited: 'visited',
  here: 'you are here',
  open: 'next door',
  ahead: 'further on',
  missed: 'out of reach',
};

function getMapPosition({ id, row, lane, kind }: HouseView, { rows, lanes }: MapView): MapPosition {
  if (kind === 'boss') return { along: 93, across: 52 };
  return {
    along: 11 + (row * 70) / (rows - 2) + (scatter(id) - 0.5) * 1.6,
    across: 14 + (lane * 74) / (lanes - 1) + (scatter(id, 1) - 0.5) * 4,
  };
}

const formatPositionStyle = ({ along, across }: MapPosition): string => `--along:${along}%;--across:${across}%`;

function renderRoads(map: MapView): HTMLElement {
  const isVisited = (house?: HouseView): boolean => !house || house.state === 'visited' || house.state === 'here';
  const createRoad = (from: HouseView | undefined, to: HouseView): { state: string; d: string } => {
    const [a, b] = [from ? getMapPosition(from, map) : START, getMapPosition(to, map)];
    const bend = (a.along + b.along) / 2;
    const onward = to.state === 'ahead' && (from?.state === 'ahead' || from?.state === 'open');
    const taken = isVisited(from) && (isVisited(to) || to.state === 'open');
    return {
      state: taken ? to.state : onward ? 'ahead' : 'missed',
      d: `M${a.along} ${a.across}C${bend} ${a.across} ${bend} ${b.across} ${b.along} ${b.across}`,
    };
  };
  const all = map.houses.flatMap((house) => [
    ...(house.row === 0 ? [createRoad(undefined, house)] : []),
    ...map.houses.filter(({ id }) => house.next.includes(id)).map((next) => createRoad(house, next)),
  ]);
  const renderLayer = (name: string): string =>
    `<g class="${name}">${all.map(({ state, d }) => `<path class="${state}" d="${d}"/>`).join('')}</g>`;
  return sprite('roads', picture('0 0 100 100', ['kerb', 'tarmac', 'markings'].map(renderLayer), 'none'));
}

function renderStreetMap({ map, player }: View, visit?: (house: number) => void): HTMLElement {
  const open = map.houses.filter(({ state }) => state === 'open');
  const renderHouse = (house: HouseView): HTMLElement => {
    const { id, kind, state, name, row, friend } = house;
    const enterable = visit && state === 'open';
    const element = h(
      enterable ? 'button' : 'span',
      {
        class: `house ${kind} ${state}`,
        style: formatPositionStyle(getMapPosition(house, map)),
        'data-house': id,
        'aria-label': `${enterable ? `${open.indexOf(house) + 1}: ` : ''}${name}, stop ${row + 1}, ${STATES[state]}`,
        ...(enterable
          ? { type: 'button', 'data-slot': id, onclick: () => visit(id), onpointerenter: () => sound('select') }
          : { role: 'img', tabindex: state === 'ahead' || state === 'open' ? 0 : undefined }),
      },
      sprite('', housePicture(house, map)),
      friend && sprite('portrait', portrait(friend)),
      enterable && h('span', { class: 'signpost', 'aria-hidden': true }, renderKeyLabel(open.indexOf(house))),
    );
    return explain(element, createTip(house));
  };
  const here = map.houses.find(({ state }) => state === 'here');
  const walker = h(
    'span',
    { class: `walker ${here ? 'calling' : ''}`, style: formatPositionStyle(here ? getMapPosition(here, map) : START) },
    actor(player!.id),
  );
  return h('div', { class: 'street-plan' }, renderRoads(map), ...map.houses.map(renderHouse), walker);
}

export function renderMapScreen({ scene }: ViewContext, view: View): HTMLElement {
  const { name, text, index, houses } = view.map;
  const setOut = houses.some(({ state }) => state === 'here');
  const advice =
    view.merges.length > 0 && setOut
      ? 'Two alike make one bigger: open your basket to merge them.'
      : 'Pick a glowing house.';
  return h(
    'section',
    { class: 'map' },
    h(
      'div',
      { class: 'map-heading' },
      h('h1', {}, name, ' ', h('small', {}, `${index + 1} of 3`)),
      h('p', {}, setOut ? advice : `${text} ${advice}`),
    ),
    renderStreetMap(view, (house) => scene.send({ type: 'visit', house })),
  );
}

/** The map to look at, from inside a house or a fight. */
export function showMap(view: View): void {
  stage.dialog({ title: view.map.name, body: h('div', { class: 'map-peek' }, renderStreetMap(view)), closeOn: 'map' });
}
