id: orbax-checkpoint-has-no-attribute
repo: google/orbax
slug: orbax-checkpoint-has-no-attribute
writtenBy: model
errorMessage: "module 'orbax.checkpoint' has no attribute '{name}'"
wordings:
  - "module 'orbax.checkpoint.{submodule}' has no attribute '{name}'"
  - "cannot import name '{name}' from 'orbax.checkpoint'"
  - "cannot import name '{name}' from 'orbax.checkpoint.{submodule}'"
errorClass: AttributeError
documentation: >-
  Orbax adds and moves names often, and the calling code was written for another release than the one imported.
  `python -m pip list | grep orbax` shows what is installed.
solutions:
  - cause: Orbax is older than the code, or the old `orbax` package has overwritten its files.
    fix: >-
      If the list has plain `orbax`, run `python -m pip uninstall orbax orbax-checkpoint` first.
      Then install an `orbax-checkpoint` that has the name. For an old project, install the release
      that it pins instead.
    sign: The name is in Orbax's current documentation, or the last frame is in a library.
  - cause: An argument class was looked up at the top level.
    fix: 'They are in `ocp.args`: `ocp.args.StandardSave`, `ocp.args.Composite` and so on.'
    sign: The name ends in `Save` or `Restore`, or is `Composite`.
    when: {text: ['''orbax.checkpoint'' has no attribute ''StandardSave''', '''orbax.checkpoint'' has no attribute
          ''StandardRestore''', '''orbax.checkpoint'' has no attribute ''PyTreeSave''', '''orbax.checkpoint''
          has no attribute ''PyTreeRestore''', '''orbax.checkpoint'' has no attribute ''Composite''']}
    example: |
      from pathlib import Path

      import jax.numpy as jnp
      import orbax.checkpoint as ocp

      params = {"w": jnp.array([1.0, 2.0])}
      root = Path("run").resolve()
      manager = ocp.CheckpointManager(root)

      # before
      manager.save(1, args=ocp.StandardSave(params))

      # after
      manager.save(1, args=ocp.args.StandardSave(params))
      manager.wait_until_finished()
      restored = manager.restore(1, args=ocp.args.StandardRestore(params))
      assert restored["w"].tolist() == [1.0, 2.0]
references:
  - https://github.com/magenta/mt3/issues/54
  - https://github.com/google/orbax/issues/667
  - https://github.com/google/orbax/issues/1294
tags: [installation]
backgroundTag: version-mismatch
