id: "5617afb9424c0a87"
repo: jax-ml/jax
slug: argument-to-register-custom-call-partitioner-was-n
writtenBy: model
errorMessage: "Argument to register_custom_call_partitioner was not a pjrt_c_api capsule."
errorClass: "absl::InvalidArgumentError"
documentation: >-
  Registering a partitioning rule with a PJRT plugin takes the plugin's function table as `c_api`,
  wrapped in a Python capsule named `pjrt_c_api`. jaxlib was given a capsule with another name and
  stopped before reading the pointer in it. `register_custom_call_as_batch_partitionable` makes the same
  check with the same text, but there the failure reaches Python as a `SystemError` saying that an
  exception could not be translated; in jaxlib 0.10.2 it does so for both functions.
triggerScenarios: >-
  Code that calls jaxlib's registration functions directly and passes some other capsule as `c_api`, or
  a plugin that wraps its `PJRT_Api` pointer under a different name. An object that is not a capsule at
  all gives a `TypeError` about incompatible arguments instead.
solutions:
  - >-
    Let JAX supply the capsule. Use `jax.ffi.register_ffi_target_as_batch_partitionable(name)` for a
    call that can be sharded along its leading axes, or
    `jax.experimental.custom_partitioning.custom_partitioning` for a rule of your own. Both register
    with every plugin that JAX has loaded.
  - >-
    If you are writing the plugin and must call jaxlib yourself, pass the capsule that
    `jaxlib.xla_client.load_pjrt_plugin_dynamically` returned when the plugin was loaded. This interface
    is internal and changes between releases.
  - >-
    If your extension module creates the capsule, name it `pjrt_c_api`, and make sure that it really
    points to a `PJRT_Api`. Only the name is checked, so renaming an unrelated capsule can crash the
    process.
  - >-
    For the built-in CPU backend, omit `c_api`. The rule is then registered inside jaxlib only, where
    plugins do not see it.
preventionTips:
  - >-
    `repr(capsule)` shows a capsule's name.
tags: [jax, xla, custom-call, capsule, validation]
backgroundTag: invalid-capsule-argument
errorType: validation
filePath: jaxlib/custom_call_sharding.cc
lineNumber: 330
analyzedSha: 1e1c6a8fc06dfcd1247076ec5cae4640cea5d7bb
githubUrl: https://github.com/jax-ml/jax/blob/1e1c6a8fc06dfcd1247076ec5cae4640cea5d7bb/jaxlib/custom_call_sharding.cc#L312-L348
