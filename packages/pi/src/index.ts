/** The extension factory, for programs that embed Pi and register extensions programmatically. */
export { default } from "./extension.ts";
