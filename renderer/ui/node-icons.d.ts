// Made by scripts/node-icons.mjs.
declare module "virtual:node-icons" {
  const icons: ReadonlyMap<string, import("lucide-react").LucideIcon>;
  export default icons;
}
