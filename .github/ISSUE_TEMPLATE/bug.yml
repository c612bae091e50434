name: Bug report
description: The pet shows the wrong thing or nothing, or the extension disturbs Pi.
labels: [bug]
body:
  - type: markdown
    attributes:
      value: |
        Type `/openpets status` in Pi first: its answer often names the fix.
        For a fault in the desktop app itself, use [the app's repository](https://github.com/OpenPetsHQ/openpets).
  - type: textarea
    id: steps
    attributes:
      label: What did you do?
      description: The steps that lead to the fault. Say if several Pi windows were open. Leave out private prompts and code.
    validations:
      required: true
  - type: textarea
    id: result
    attributes:
      label: What did the pet show, and what did you expect?
    validations:
      required: true
  - type: textarea
    id: doctor
    attributes:
      label: The report of /openpets doctor
      description: |
        Type `/openpets doctor` in the Pi window that went wrong, soon after it happened, and paste the whole report. It contains no path, token or text of yours.
        If that window is closed, enter `pi -p "/openpets doctor"` in a shell. If Pi does not know the command, paste the output of `pi --version` and `pi list`, and name your system.
      render: text
    validations:
      required: true
