/** How to identify an item, and how to create, update and destroy its view. */
export interface ReconcilerOptions<Item, Key, View> {
  /** Identifies an item from one `sync` call to the next. */
  key(item: Item): Key;
  create(item: Item): View;
  /** Called for every item in each `sync` call, after all views are created and destroyed. */
  update?(view: View, item: Item): unknown;
  destroy(view: View, key: Key): unknown;
}

/** Maintains one view for each key in a changing list. */
export interface Reconciler<Item, Key, View> {
  /** The current views, in creation order. */
  readonly views: ReadonlyMap<Key, View>;
  /** Destroys the views whose keys are absent from `items`, creates the missing views, then updates all of them. */
  sync(items: Iterable<Item>): void;
}

/** Creates a reconciler, for views such as cards in a hand or models in a scene. `sync([])` destroys every view. */
export function createReconciler<Item, Key, View>({
  key: getKey,
  create,
  update,
  destroy,
}: ReconcilerOptions<Item, Key, View>): Reconciler<Item, Key, View> {
  const views = new Map<Key, View>();

  function sync(items: Iterable<Item>): void {
    const itemsByKey = new Map<Key, Item>();
    for (const item of items) itemsByKey.set(getKey(item), item);
    for (const [key, view] of views) {
      if (itemsByKey.has(key)) continue;
      views.delete(key);
      destroy(view, key);
    }
    for (const [key, item] of itemsByKey) if (!views.has(key)) views.set(key, create(item));
    if (update) for (const [key, item] of itemsByKey) update(views.get(key) as View, item);
  }

  return { views, sync };
}
