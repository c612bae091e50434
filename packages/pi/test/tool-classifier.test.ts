import * as fc from "fast-check";
import { expect, it } from "vitest";
import { classifyTool } from "../src/pi/tool-classifier.ts";
import { getCommandToolKind } from "../src/shell/shell.ts";

// Names from Pi, its extensions, other agents and MCP servers. Model-labelled.
const namesByKind = {
  editing: `edit write Write MultiEdit multiedit multi_edit apply_patch patch apply fast_apply apply_diff apply_changes
    str_replace str_replace_editor str_replace_based_edit_tool text_editor search_replace search_and_replace
    find_and_replace write_to_file replace_in_file replace_string_in_file insert_edit_into_file NotebookEdit
    edit_notebook hashline_edit change_file ast_grep_replace ast_rewrite apply_text_edits write_test fs_write
    create_file create_new_file append_to_file file_append file_create save_file edit_block
    mcp__filesystem__edit_file filesystem_write_file mcp__desktop-commander__edit_block desktop_commander_edit_block
    mcp__serena__replace_symbol_body mcp__serena__insert_after_symbol serena_insert_before_symbol
    mcp__serena__insert_at_line mcp__serena__create_text_file mcp__jetbrains__replace_text_in_file
    jetbrains_create_new_file_with_text mcp__github__create_or_update_file mcp__memory-bank__write_file`,
  testing: `run_tests runTests RunAllTests test tests pytest run_pytest go_test cargo_test test_run test_runner
    run_test_case run_test_plan run_tests_with_report rerun_failed_tests execute_tests dev_run_tests
    mcp__ci__run-test mcp__XcodeBuildMCP__test_sim swift_package_test testsprite_rerun_tests
    testsprite_generate_code_and_execute_tests find_and_run_tests run_tests_and_get_results run_tests_with_output`,
  shell: `bash Bash powershell PowerShell shell local_shell exec exec_command run_command execute_command
    run_terminal_cmd run_in_terminal run_shell_command interactive_shell bash_bg ssh_exec
    mcp__serena__execute_shell_command mcp__jetbrains__execute_terminal_command`,
  working: `read grep find ls codemode tool_search subagent ask_user questionnaire web_search lsp_diagnostics dispatch
    credit_check latest_news attest read_patch read_bash get_terminal_output BashOutput bash_status KillShell
    todo todo_write TodoWrite write_todos task_edit plan_write memory_write write_memory core_memory_replace
    memory_bank_write scratchpad_write write_stdin write_note edit_image image_edit slack_edit_message
    mcp__github__issue_write mcp__github__sub_issue_write mcp__github__pull_request_review_write
    mcp__github__label_write mcp__github__projects_write mcp__github__discussion_comment_write
    mcp__atlassian__editJiraIssue mcp__notion__API-patch-page mcp__sqlite__write_query write_neo4j_cypher
    mcp__memory__write mcp__basic-memory__edit_note mcp__linear__edit mcp__redis__write mcp__postgres__write
    kubectl_apply kubectl_patch mcp__kubernetes__patch_deployment terraform_apply apply_migration apply_labels
    create_issue http_patch replace_all_text_in_slides editor_state preview_edit
    get_test_results circleci_get_job_test_results mcp__circleci__find_flaky_tests list_tests test_results
    test_failure testFailure test_output test_search test_files test_connection test_webhook test_regex ab_test
    generate_tests testsprite_generate_frontend_test_plan create_test_run update_test_run add_test_run_result
    test_run_results test_run_status testplan_create_test_case testrail_add_result
    mcp__test-db__query mcp__shell__stats mcp__editor__open mcp__playwright-test__browser_click`,
  own: "openpets_say mcp__openpets__react OpenPetsStatus mcp__open-pets__say",
};
const labelledNames = Object.entries(namesByKind).flatMap(([kind, list]) =>
  list.split(/\s+/).map((name) => [name, kind]),
);

it.each(labelledNames)("%s is %s", (name, kind) => expect(classifyTool(name)).toBe(kind));

it("classifies a name identically in any case style and with a neutral server prefix", async () => {
  const snakeCaseName = fc.constantFrom(
    ...labelledNames.filter(([name]) => /^[a-z_]+$/.test(name) && !name.startsWith("mcp__")),
  );
  const nameTransform = fc.constantFrom(
    (name) => name.toUpperCase(),
    (name) => name.replaceAll("_", "-"),
    (name) => name.replace(/_(.)/g, (_match, letter) => letter.toUpperCase()),
    (name) => `mcp__dev__${name}`,
  );
  await fc.assert(
    fc.property(snakeCaseName, nameTransform, ([name, kind], transformName) => {
      expect(classifyTool(transformName(name))).toBe(kind);
    }),
    { seed: 1, numRuns: 1000 },
  );
});

it.each(["mcp", "call_tool", "use_mcp_tool", "mcp__gateway__invoke_tool", "mcp_call", "tool_call", "mcp__dev"])(
  "classifies the proxy %s by its target name",
  (proxy) => {
    for (const [name, kind] of labelledNames)
      expect([name, classifyTool(proxy, () => name)]).toEqual([name, kind === "shell" ? "running" : kind]);
    for (const invalidTarget of [undefined, null, 7, {}, "", "mcp"])
      expect(classifyTool(proxy, () => invalidTarget)).toBe("working");
  },
);

it("classifies a tool with a single separator after mcp by its own name", () => {
  expect(classifyTool("mcp__dev_run_tests", () => undefined)).toBe("testing");
});

it("reads no argument of a non-proxy tool", () => {
  const namesWithRead = labelledNames.filter(([name]) => {
    let wasRead = false;
    classifyTool(name, () => (wasRead = true));
    return wasRead;
  });
  expect(namesWithRead).toEqual([]);
});

it.each([
  ["npm test", "testing"],
  ["cat a.test.ts", "running"],
  ["openpets say hi", "own"],
])("the command %s is %s", (command, kind) => expect(getCommandToolKind(command)).toBe(kind));

it("classifies only the prefix of an overlong name", () => {
  expect(classifyTool(`${"a_".repeat(1e6)}edit`)).toBe("working");
});
