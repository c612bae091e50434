// Names the package's main file, because a standalone Pi before 1.6.0 reads no dependency's package.json.
export {
  applyEdits,
  createScanner,
  type Edit,
  findNodeAtOffset,
  getNodeValue,
  type Node,
  type ParseError,
  parseTree,
  printParseErrorCode,
  stripComments,
} from "jsonc-parser/lib/umd/main.js";
