id: flags-not-parsed
repo: google/grain
slug: flags-not-parsed
writtenBy: model
errorMessage: "Trying to access flag --grain_{name} before flags were parsed."
errorClass: UnparsedFlagAccessError
documentation: >-
  Grain keeps its settings in Abseil flags, which cannot be read until the command line has been parsed.
  Programs that do not start through `absl.app.run` never parse it.
solutions:
  - cause: Grain 0.2.17 and 0.2.18 read a profiling flag when worker processes are set up.
    fix: >-
      Upgrade Grain, which then falls back on the flag's default. On those two releases, call `absl.flags.FLAGS.mark_as_parsed()`
      before you build the pipeline.
    sign: The flag is `grain_enable_multiprocess_worker_profiling`.
    when: {text: '*multiprocess_worker_profiling'}
    install: grain>=0.2.19
  - cause: Your code reads an attribute of `grain.config`.
    fix: >-
      Mark the flags as parsed first, with `absl.flags.FLAGS.mark_as_parsed()`. Until then, Grain also
      ignores values set by `grain.config.update` wherever it falls back on a default.
    sign: The flag's name starts with `grain_py_`.
    when: {text: grain_py_*}
    example: |
      import grain
      from absl import flags

      grain.config.update("py_debug_mode", True)

      # before
      debug = grain.config.py_debug_mode

      # after
      flags.FLAGS.mark_as_parsed()
      assert grain.config.py_debug_mode == True
references:
  - https://github.com/google/grain/issues/1360
tags: [data-loading]
backgroundTag: invalid-configuration
