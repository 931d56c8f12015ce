id: "41c2c16ac304"
repo: google/flax
slug: flax-config-option-not-recognized
writtenBy: model
errorMessage: "Unrecognized config option: {name}"
errorClass: LookupError
documentation: >-
  `flax.config` has no flag of that name in the installed release. Flax's flags start with `flax_`, and
  are separate from those of `jax.config`.
solutions:
  - cause: >-
      The name is misspelt or lacks its prefix, or belongs to another release.
    fix: >-
      Print `flax.config` to list the flags, and copy the name from there. A flag that starts with
      `jax_` goes to `jax.config.update`.
    example: |
      import flax

      # before
      flax.config.update("return_frozendict", True)

      # after
      flax.config.update("flax_return_frozendict", True)
      assert flax.config.flax_return_frozendict is True
  - cause: >-
      The code sets `flax_always_shard_variable`, which came with Flax 0.12.0.
    fix: >-
      Upgrade Flax. If the call only turns the flag off, you can delete it instead: earlier releases do
      not shard a variable when it is created.
    sign: >-
      The option is `flax_always_shard_variable`.
    when: {text: flax_always_shard_variable}
    only: {text: flax_always_shard_variable}
    install: flax>=0.12.0
references:
  - https://github.com/AI-Hypercomputer/maxdiffusion/pull/274
tags: [installation]
backgroundTag: invalid-configuration
