// @ts-check

/**
 * A listener's error is reported as uncaught, as with a DOM event, and does not stop the others.
 * @template News
 * @param {Set<(news: News) => void>} listeners
 * @param {News} news
 */
export function tell(listeners, news) {
  for (const listener of listeners) {
    try {
      listener(news);
    } catch (error) {
      queueMicrotask(() => {
        throw error;
      });
    }
  }
}
