/** The site's base, with a trailing slash. */
export const basePath: string = import.meta.env.BASE_URL.replace(/\/?$/, "/");
