/** The table that sitegen writes from `web/modules.toml` and the course's outline. */
declare const routes: {
  /** The module of every page that `pages` does not name. */
  first: string;
  languages: string[];
  pages: Record<string, string>;
  services: Record<string, string>;
};
export default routes;
