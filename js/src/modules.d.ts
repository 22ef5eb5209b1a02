declare module "*.css";

/** Made by build.js from everest_widget/locales/. */
declare module "locales" {
  const locales: Record<string, Record<string, string>>;
  export default locales;
}
