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
  Other libraries once registered their own options on JAX's configuration object. JAX 0.4.25
  removed the `define_*_state` and `DEFINE_*` methods that allowed it. Flax 0.7 and earlier call one
  of them while being imported.
triggerScenarios: >-
  An old Flax is installed beside JAX 0.4.25 or newer; the traceback then ends in
  `flax/configurations.py`. The wording that begins "module 'jax.config'" comes from older JAX
  releases, where the submodule could hide the object of the same name.
commonSituations: >-
  Installing a project such as Octo, whose requirements fix the Flax version, and then installing
  the newest JAX for GPU support.
solutions:
  - >-
    Stop registering the option with JAX. For Flax that means upgrading, `pip install -U flax`
    (0.8.2 and later are safe); for an option of your own, keep it in your own module, read from an
    environment variable for instance.
  - >-
    If the project depends on the old Flax, install the JAX version named in its instructions,
    0.4.24 at the latest, with the `jaxlib` of the same number. Do this last, so that no later
    install upgrades it again.
exampleFix: |
  import os
  import jax

  # before
  check_shapes = jax.config.define_bool_state("mylib_check_shapes", True, "Validate inputs.")

  # after
  def check_shapes():
      return os.environ.get("MYLIB_CHECK_SHAPES", "1") == "1"

  os.environ["MYLIB_CHECK_SHAPES"] = "0"
  assert check_shapes() is False
references:
  - https://github.com/SpatialVLA/SpatialVLA/issues/33
  - https://github.com/gdsfactory/sax/issues/32
  - https://github.com/google/flax/issues/3180
tags: [deprecations, config]
backgroundTag: removed-api
