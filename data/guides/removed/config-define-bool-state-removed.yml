id: "04f8de7d3afc"
repo: jax-ml/jax
slug: config-define-bool-state-removed
writtenBy: model
errorMessage: "'Config' object has no attribute 'define_bool_state'"
wordings:
  - "module 'jax.config' has no attribute 'define_bool_state'"
  - "'Config' object has no attribute 'define_enum_state'"
  - "'Config' object has no attribute 'define_int_state'"
  - "'Config' object has no attribute 'define_string_state'"
  - "'Config' object has no attribute 'DEFINE_bool'"
errorClass: AttributeError
documentation: >-
  The code registers an option on `jax.config` with a `define_*_state` or `DEFINE_*` method, and JAX
  0.4.25 removed those. Flax 0.7 and earlier call one of them while being imported.
triggerScenarios: >-
  An old Flax is installed beside JAX 0.4.25 or newer; the traceback then ends in
  `flax/configurations.py`. The wording that begins "module 'jax.config'" comes from older JAX
  releases, where the submodule could hide the object of the same name.
commonSituations: >-
  Installing a project such as Octo, whose requirements fix the Flax version, and then installing
  the newest JAX for GPU support.
solutions:
  - cause: Your code registers an option of its own with JAX.
    fix: >-
      Keep the option in your own module, and read it from an environment variable, for instance.
      Unedited, the call needs JAX 0.4.24 or older.
    sign: The `define_` call is in your project.
    when: {source: 'define_*', unless: {frames: flax}}
    install: jax<0.4.25
    example: |
      import os
      import jax

      # before
      check_shapes = jax.config.define_bool_state("mylib_check_shapes", True, "Validate inputs.")

      # after
      def check_shapes():
          return os.environ.get("MYLIB_CHECK_SHAPES", "1") == "1"

      os.environ["MYLIB_CHECK_SHAPES"] = "0"
      assert check_shapes() is False
  - cause: Flax 0.7 or earlier is installed beside a newer JAX.
    fix: >-
      Upgrade Flax, without stopping at an early 0.8: Flax 0.8.2 fails to import on JAX 0.4.31 and
      later. If the project needs its old Flax, JAX has to go back to the release that the project
      names, 0.4.24 at the latest.
    sign: The traceback ends in `flax/configurations.py`.
    when: {frames: flax/configurations.py}
    install: flax>=0.8.3
    needs: Flax 0.7 or earlier
references:
  - https://github.com/SpatialVLA/SpatialVLA/issues/33
  - https://github.com/gdsfactory/sax/issues/32
  - https://github.com/google/flax/issues/3180
tags: [deprecations, config]
backgroundTag: removed-api
