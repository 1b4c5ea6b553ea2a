/** Django's JavaScript catalogue, which the page loads first. */

const { django } = /** @type {any} */ (window);

/** @type {(message: string) => string} */
export const gettext = django.gettext;

/** @type {(singular: string, plural: string, count: number) => string} */
export const ngettext = django.ngettext;

/** @type {(template: string, values: Record<string, string | number>) => string} */
export const format = (template, values) => django.interpolate(template, values, true);
