// The entry of a git or clone install. Pi's start-up list names an extension by its file name.
export { default } from "./extension.ts";
