/**
 * A listener's error is reported as uncaught, as with a DOM event, and does not stop the others.
 * @template News
 * @param {Set<(news: News) => void>} listeners
 * @param {News} news
 */
export function tell<News>(listeners: Set<(news: News) => void>, news: News): void;
