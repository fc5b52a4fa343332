/** The nodes, bodies and functions that the editor offers. */
export { standardCatalogue as catalogue } from "../../runtime/catalogue.ts";
