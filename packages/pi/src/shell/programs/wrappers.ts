import {
  classifyAsCommand,
  classifyAsFile,
  classifyAsScript,
  dispatchOnOption,
  type Rule,
  type Rules,
  skipOptions,
  unwrapCommand,
} from "../rules.ts";

const classifyFirstAsScript: Rule = (args, classifier) =>
  classifier.classifyScript(args.find((arg) => arg[0] !== "-") ?? "");
const classifyEachAsScript: Rule = (args, classifier) =>
  classifier.classifyScript(args.map((arg) => arg.replace(/^(npm|pnpm|yarn):/, "$1 run ")).join("\n"));
const classifyFileOrStdin: Rule = (args, classifier) =>
  args.length > 0 ? classifyAsFile(args, classifier) : classifier.classifyScript(classifier.stdin);

/** The command starts after the options, signal names and durations. */
const classifyTimeout: Rule = (args, classifier) => {
  const index = args.findIndex((arg) => !/^(?:[-\d]|\$[^/]*$|(?:SIG)?(?:KILL|TERM|INT|QUIT|ABRT|HUP)$)/.test(arg));
  return index < 0 ? "trivial" : classifier.classifyWords(args.slice(index));
};

/** Shells, shell builtins, and programs that start another program. */
export function createWrapperRules(): Rules {
  const simpleWrapper = unwrapCommand();
  return {
    "cd pushd popd set-location export set unset source . sleep start-sleep wait exit true false :": () => "trivial",
    "echo printf write-host write-output which type test [ [[ for fi done case esac": () => "trivial",
    "if then else elif do while until ! exec call": simpleWrapper,
    command: (args, classifier) => (/^-v$/i.test(args[0] ?? "") ? "trivial" : simpleWrapper(args, classifier)),

    "sh bash zsh dash ash ksh fish": dispatchOnOption(
      /^-[a-z]{0,5}c[a-z]{0,3}$/,
      classifyFirstAsScript,
      skipOptions(classifyFileOrStdin, { optionsWithValue: "-o -O -eo -euo -euxo -exo", noRunOptions: "-n" }),
    ),
    "pwsh powershell": dispatchOnOption(
      /^-c(?:ommand)?$/i,
      classifyAsScript,
      dispatchOnOption(
        /^-f(?:ile)?$/i,
        classifyAsFile,
        skipOptions(classifyAsScript, { optionsWithValue: "-ExecutionPolicy -ep" }),
      ),
    ),
    start: (args, classifier) => classifier.classifyWords(args.filter((arg) => !/^(?:\/\w+)?$/.test(arg))),
    cmd: dispatchOnOption(/^\/\/?[ck]$/i, classifyAsScript),
    "eval iex invoke-expression": skipOptions(classifyAsScript),
    "su runuser script nix-shell vagrant": dispatchOnOption(
      /^(?:-[a-z]{0,3}c|--command|--run)$/,
      classifyFirstAsScript,
    ),
    ssh: skipOptions(classifyAsScript, { optionsWithValue: "-i -p -o -l -F -J -L -R", operandsToSkip: 1 }),
    "watch parallel watchexec entr": skipOptions(classifyAsScript, { optionsWithValue: "-n -j -e -w" }),
    "concurrently hyperfine": classifyEachAsScript,
    nodemon: dispatchOnOption(/^(?:-x|--exec)$/, classifyAsScript),

    "nohup setsid chronic unbuffer winpty caffeinate busybox valgrind dbus-run-session wine retry rtk mpirun mpiexec srun":
      simpleWrapper,
    "env sudo doas wsl": unwrapCommand("-u -g -C -d"),
    "time nice ionice stdbuf strace arch": unwrapCommand("-f -o -e -n -c"),
    "timeout gtimeout": classifyTimeout,
    "flock taskset chroot": unwrapCommand("-w", 1),
    xargs: unwrapCommand("-I -n -P -L -d -a"),
    "xvfb-run": unwrapCommand("-s -n -f -e"),
    "dotenv dotenvx env-cmd doppler op infisical aws-vault gdb lldb": dispatchOnOption(
      /^--(?:args)?$/,
      classifyAsCommand,
      unwrapCommand("-e -f"),
    ),
    find: dispatchOnOption(/^-exec(?:dir)?$/, classifyAsCommand),
    git: (args, classifier) =>
      args[0] === "bisect" && args[1] === "run" ? classifier.classifyWords(args.slice(2)) : "other",
  };
}
