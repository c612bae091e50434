import { isTestTask } from "../names.ts";
import { findOperandIndex, getOptionValues, toWordSet } from "../options.ts";
import {
  classifyAsCommand,
  classifyAsTaskOrProgram,
  delegateTo,
  dispatchOnOption,
  dispatchOnSubcommand,
  matchRunner,
  matchTaskOptions,
  type Rule,
  type Rules,
  skipOptions,
  unwrapCommand,
} from "../rules.ts";

/** Containers, and other managed environments that a command runs in. */
export function createContainerRules(): Rules {
  const optionsWithValue = "-e -v -w -u -p -l -m";
  const options = toWordSet(optionsWithValue);
  const exec = unwrapCommand(optionsWithValue, 1);

  /** `defaultRule` classifies the image or service name when no command follows it. */
  const createRunRule =
    (defaultRule?: Rule): Rule =>
    (args, classifier) => {
      const index = findOperandIndex(args, options);
      const [image = "", first = "-", second = ""] = args.slice(index);
      const rest = args.slice(index + 1);
      const [entryPoint] = getOptionValues(args.slice(0, index), toWordSet("--entrypoint"));
      if (entryPoint) return classifier.classifyWords([...entryPoint.split(" "), ...rest]);
      if (first[0] === "-") return defaultRule?.([image, ...rest], classifier) ?? "other";
      // An image named after a program runs that program: `run composer test`. `test -f` is the shell builtin.
      const isImageProgram =
        classifier.isKnownProgram(image) &&
        !classifier.isKnownProgram(first) &&
        !/[\\/]/.test(first) &&
        !/^-\w$/.test(second);
      return classifier.classifyWords(isImageProgram ? [image, ...rest] : rest);
    };

  const compose = dispatchOnSubcommand(
    { run: createRunRule(classifyAsTaskOrProgram), exec, up: matchTaskOptions("--exit-code-from", isTestTask) },
    "-f -p --profile",
  );
  const classifyFlakeOutput: Rule = (args, classifier) => {
    const index = args.findIndex((arg) => arg.includes("#"));
    return classifyAsTaskOrProgram([args[index]?.split("#")[1] ?? "", ...args.slice(index + 1)], classifier);
  };
  return {
    "docker podman nerdctl": dispatchOnSubcommand({
      run: createRunRule(),
      exec,
      compose,
      container: delegateTo("docker"),
    }),
    "docker-compose podman-compose": compose,
    "kubectl oc": dispatchOnOption(/^--$/, classifyAsCommand),
    "devcontainer asdf rbenv pyenv fnm volta opam ddev": dispatchOnSubcommand({ "exec run": unwrapCommand() }),
    "direnv nvm rustup": dispatchOnSubcommand({ "exec run": unwrapCommand("", 1) }),
    "conda mamba micromamba": dispatchOnSubcommand({ run: unwrapCommand("-n -p") }),
    "pixi devbox": dispatchOnSubcommand({ run: skipOptions(classifyAsTaskOrProgram, { optionsWithValue: "-e" }) }),
    "nix-build": matchTaskOptions("-A --attr", isTestTask),
    nix: dispatchOnSubcommand({
      "develop shell": dispatchOnOption(/^(?:-c|--command)$/, classifyAsCommand),
      "run build": classifyFlakeOutput,
      flake: dispatchOnSubcommand({ check: matchRunner("--no-build") }),
    }),
  };
}
